# yaml-language-server: $schema=../../schemas/larp/items.json
# Предметы. В слепую колоду они не попадают.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   image       Картинка; путь от папки content/.
#   colour      Цвет: слово, например красный, или код, например "#b5382a".
#   quantity    Сколько всего копий. Если не указано — одна или сколько роздано.
#   owner       У кого это в начале игры. Можно нескольких: Ада, 2x Бо.
#   back        Оборот: путь к картинке или текст.
#   serial      Первый номер, например А-0001. У каждой копии следующий.

- id: potion
  name: {en: Healing potion, ru: Целебное зелье}
  icon: potion
  quantity: 12
  text:
    en: Outside a fight, regain **4** [icon:hp] and tear up this card. The taste discourages further injury.
    ru: Вне боёвки верните себе **4** [icon:hp] и порвите карту. Вкус надолго отбивает охоту получать раны.

- id: pie
  name: {en: Marta's pie, ru: Пирог от Марты}
  icon: bread
  quantity: 8
  text:
    en: Hand it to a master to be *Well fed* for your next fight. Not goose. Never ask if it is goose.
    ru: Отдайте мастеру — и на ближайшую боёвку у вас *сытость*. Нет, не с гусятиной. И тише, они слышат.

- id: mead
  name: {en: Flask of mead, ru: Фляга медовухи}
  icon: mug
  quantity: 6
  text:
    en: Whoever drinks is *Tipsy* for an hour, and must answer one question about somebody else truthfully.
    ru: Выпивший целый час *навеселе* и обязан честно ответить на один вопрос — но только не о себе.

- id: rope
  name: {en: Rope, ru: Верёвка}
  icon: rope
  quantity: 6
  text:
    en: Holds one heavily wounded captive for ten minutes. With two ropes and the map, climb into the cave.
    ru: Удержит тяжело раненного пленника десять минут. С двумя верёвками и картой можно спуститься в пещеру.

- id: torch
  name: {en: Torch, ru: Факел}
  icon: torch
  quantity: 6
  text:
    en: Tear up this card before a fight, and one frost wolf slinks away. Old Rime merely blows it out.
    ru: Порвите карту перед боёвкой, и один снежный волк уйдёт, поджав хвост. Стужень факел просто задует.

- id: coal
  name: {en: Sack of coal, ru: Мешок угля}
  icon: flame
  quantity: 4
  text:
    en: Each sack burned in the cave by Sunday noon costs Old Rime **3** [icon:hp]. The pedlar asks 40 pence.
    ru: Каждый мешок, сожжённый в пещере до полудня воскресенья, отнимает у Стужня **3** [icon:hp]. Коробейник просит 40 грошей.

- id: key
  name: {en: Sooty key, ru: Закопчённый ключ}
  icon: key
  quantity: 3
  text:
    en: Opens a small door in the back of the mountain. Why a dragon needs a small door, it does not say.
    ru: Отпирает дверцу позади горы. Зачем дракону такая маленькая дверца, ключ не объясняет.

- id: licence
  name: {en: Slaying licence, ru: Грамота на подвиг}
  icon: dragon
  quantity: 4
  serial: A-001
  text:
    en: Entitles the bearer to one attempt on one dragon. No refunds to next of kin.
    ru: Даёт предъявителю право на одну попытку и одного дракона. Наследникам пошлина не возвращается.

- id: warrant
  name: {en: Royal warrant, ru: Королевский ордер}
  icon: scroll
  owner: isolde
  text:
    en: Once a day, have one person show you all their items and money. They need not look pleased.
    ru: Раз в день велите любому показать все свои предметы и деньги. Радоваться он при этом не обязан.

- id: map
  name: {en: Map of the mountain, ru: Карта горы}
  icon: map
  text:
    en: Shows a shaft that leads down into the cave. Someone has changed "Here be dragons" to "Here were".
    ru: На ней отмечен колодец, ведущий в пещеру. В надписи «Здесь водятся драконы» кто-то исправил время на прошедшее.

- id: ring
  name: {en: Warm ring, ru: Тёплое кольцо}
  icon: ring
  text:
    en: Its wearer is never *Chilled*. It is too big for any finger, but would just fit a claw.
    ru: Владельцу не страшен *озноб*. На палец велико, зато на коготь было бы в самый раз.
