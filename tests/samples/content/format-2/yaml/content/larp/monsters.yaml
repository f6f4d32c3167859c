# yaml-language-server: $schema=../../schemas/larp/monsters.json
# Монстры, которых играют игротехники.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   image       Картинка; путь от папки content/.
#   colour      Цвет: слово, например красный, или код, например "#b5382a".
#   quantity    Сколько номерных карточек напечатать.
#   owner       У кого это в начале игры. Можно нескольких: Ада, 2x Бо.
#   back        Оборот: путь к картинке или текст.
#   serial      Первый номер, например А-0001. У каждой копии следующий.
#   hp*         Очки жизни (ХП).
#   dodge*      Уворот.
#   accuracy*   Точность.
#   cards       Скилы и оружие на все дни; «2x нож» — две копии.
#   decks       Сколько игротехников играют его одновременно. Каждый получит колоду.
#   mana        Ваш собственный параметр или столбец.
#   renown      Ваш собственный параметр или столбец.

- id: wolf
  name: {en: Frost wolf, ru: Снежный волк}
  hp: 5
  dodge: 2
  accuracy: 2
  cards: [fangs, howl]
  quantity: 6
  decks: 2
  icon: wolf
  text:
    en: Hunts in pairs, and leaves frost on the clover. Gives the goose pasture a wide berth.
    ru: Охотится в паре и оставляет иней на клевере. Гусиный выгон почему-то обходит стороной.

- id: rime
  name: {en: Old Rime, ru: Стужень}
  hp: 40
  dodge: 1
  accuracy: 3
  cards: [fangs, paw, blizzard, howl]
  quantity: 1
  decks: 1
  icon: snowflake
  text:
    en: The father of winter wolves slept for a century, and woke hungry. Takes **two turns** each round.
    ru: Праотец зимних волков проспал сто лет и проснулся голодным. Ходит **дважды** за круг.
