# yaml-language-server: $schema=../../schemas/sets/notices.json
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name        Название для печати.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   image       Картинка; путь от папки content/.
#   colour      Цвет: слово, например красный, или код, например "#b5382a".
#   quantity    Сколько всего копий. Если не указано — одна или сколько роздано.
#   owner       У кого это в начале игры. Можно нескольких: Ада, 2x Бо.
#   back        Оборот: путь к картинке или текст.
#   serial      Первый номер, например А-0001. У каждой копии следующий.

- id: lease
  name: {en: By order of the King, ru: Именем короля}
  icon: crown
  reward: {en: "One valley, used", ru: "Долина, одна, подержанная"}
  text:
    en: |-
      Be it known that the lease of this valley to **Lady Agatha, dragon**, ends on Sunday at sunset.

      The first person then to lay upon it **four seals**, of the Town, the Crown, the Lance and the Dragon, shall name its keeper for the next hundred years. Failing that, the valley returns to His Majesty, with a century of back taxes.

      Accusations will be heard at the inn on Saturday evening. Each shall vote according to their renown.

      *Setting fire to this notice does not constitute an appeal.*
    ru: |-
      Сим объявляется, что срок аренды долины **госпожой Агатой, драконом**, истекает в воскресенье на закате.

      Кто первым приложит тогда к договору **четыре печати** — Города, Короны, Копья и Дракона, — тот и назовёт её хозяина на следующие сто лет. Иначе долина отойдёт его величеству вместе с недоимками за век.

      Обвинения слушаются в трактире в субботу вечером. Голосов у каждого столько, сколько славы.

      *Сожжение настоящего указа обжалованием не считается.*

- id: no-visitors
  name: {en: The dragon is not at home, ru: Дракон не принимает}
  icon: dragon
  reward: {en: Two marks a wolf, ru: Две марки за волка}
  text:
    en: |-
      Her Ladyship is **in excellent health** and is seeing nobody. Leave tribute at the town hall. Heroes are asked to come back in the autumn.

      The Council further announces that the smoke has always been that colour, that frost in June is good for turnips, and that there are **no wolves**.

      Anyone who meets one of the wolves that there are not should bring its tail to the Burgomaster.

      *The Saturday roar will take place as usual, throat permitting.*
    ru: |-
      Её светлость **совершенно здорова** и никого не желает видеть. Дань оставляйте в ратуше. Героев просят зайти осенью.

      Городской совет также извещает, что дым всегда был такого цвета, что иней в июне полезен для репы и что **никаких волков нет**.

      Всякому, кто повстречает волка, которого нет, надлежит доставить его хвост бургомистру.

      *Субботний рёв состоится в обычное время, если позволит горло.*
