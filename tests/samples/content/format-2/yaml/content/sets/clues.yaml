# yaml-language-server: $schema=../../schemas/sets/clues.json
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

- id: nests
  name: {en: Swallows' nests, ru: Ласточкины гнёзда}
  icon: skull
  found: {en: The cave, ru: Пещера}
  text:
    en: Seven summers' worth of nests, all inside the jaws of a very large skull.
    ru: Ласточки вьют их тут уже седьмое лето. Прямо в пасти очень большого черепа.

- id: rota
  name: {en: A duty rota, ru: Расписание дежурств}
  icon: key
  found: {en: The woodshed, ru: Дровяной сарай}
  text:
    en: "*Smoke daily, roar on Saturdays. Keys: O., M. and A. Do not leave your lunch in the deceased.*"
    ru: "*Дым — ежедневно, рёв — по субботам. Ключи у О., М. и А. Завтраки в покойной не оставлять.*"

- id: receipt
  name: {en: A carter's receipt, ru: Расписка возчика}
  icon: scroll
  found: {en: The ford, ru: Брод}
  text:
    en: "*May Day. Forty loads of peat, to be written down as coal. Buyer opened the cave with own key.*"
    ru: "*Первое мая. Сорок возов торфа, в счёте велено указать уголь. Пещеру заказчик отпер своим ключом.*"

- id: ribbon
  name: {en: A wedding keepsake, ru: Свадебная лента}
  icon: heart
  found: {en: The inn, ru: Трактир}
  text:
    en: "A ribbon from a chapel two days' ride away. It is stitched: *Odo and Marta, May Day.*"
    ru: "Из часовни, до которой два дня пути. Вышито: *«Одо и Марта, первое мая»*."

- id: winnings
  name: {en: An emptied purse, ru: Выигранный кошель}
  icon: purse
  owner: jackdaw
  found: {en: The dice table, ru: Игорный стол}
  text:
    en: Lost by a masked man in April. It is stamped *Tribute*, and reeks of cough drops.
    ru: В апреле его проиграл господин в маске. Клеймо «Дань» и стойкий запах капель от кашля.

- id: will
  name: {en: The dragon's will, ru: Завещание дракона}
  icon: letter
  found: {en: The cave, ru: Пещера}
  text:
    en: "*All to my daughter. You will know her by my ring, and because even geese obey her.*"
    ru: "*Всё — дочери. Узнаете её по моему кольцу и по тому, что её слушаются даже гуси.*"

- id: shell
  name: {en: A piece of eggshell, ru: Осколок скорлупы}
  icon: gem
  owner: linnea
  found: {en: The river by the inn, ru: Река у трактира}
  text:
    en: Nineteen years old, thick as a plate and still warm. Inside is the print of a baby's heel.
    ru: Ему девятнадцать лет, он толщиной с тарелку и до сих пор тёплый. Внутри — след детской пятки.

- id: rhyme
  name: {en: A skipping rhyme, ru: Детская считалка}
  icon: snowflake
  found: {en: The old oak, ru: Старый дуб}
  text:
    en: |-
      Hearth gone cold, Rime grows bold.
      Coal will make the old wolf slow;
      Daughter's breath will make him go.
    ru: |-
      Печь остыла — Стужень встал.
      Бросишь уголь — он устал.
      А дохнёт хозяйки дочь —
      Побежит он в горы прочь.
