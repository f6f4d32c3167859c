# yaml-language-server: $schema=../../schemas/larp/classes.json
# Классы: то, что общее у похожих персонажей.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   hp          Очки жизни (ХП).
#   dodge       Уворот.
#   accuracy    Точность.
#   cards       Скилы и оружие на все дни; «2x нож» — две копии.
#   days        Изменения на один день или начиная с какого-то дня.
#   items       Предметы в начале игры; «2x верёвка» — две штуки.
#   purse       Сколько каждой монеты или купюры в начале игры.
#   faction     Фракция персонажа; через запятую — тайная, если есть.
#   image       Картинка; путь от папки content/.
#   extra       Свои поля для всех персонажей класса.
#   letter      Тайное письмо любой длины или путь к файлу .txt или .md.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   secret      Если да, это видно только в реестре мастеров.
#   mana        Ваш собственный параметр или столбец.
#   renown      Ваш собственный параметр или столбец.

- id: knight
  name: {en: Knight, ru: Рыцарь}
  hp: 12
  dodge: 1
  accuracy: 2
  renown: 2
  cards: [sword, guard]
  purse: {penny: 2, mark: 2}

- id: ranger
  name: {en: Ranger, ru: Следопыт}
  hp: 9
  dodge: 2
  accuracy: 3
  renown: 1
  cards: [bow, dagger, snare]
  items: [rope]
  purse: {penny: 3, mark: 1}

- id: mage
  name: {en: Mage, ru: Чародей}
  hp: 7
  dodge: 2
  accuracy: 3
  mana: 8
  renown: 2
  cards: [staff, spark, ward]
  purse: {penny: 2, mark: 1}

- id: healer
  name: {en: Healer, ru: Лекарь}
  hp: 9
  dodge: 2
  accuracy: 2
  mana: 6
  renown: 2
  cards: [heal, nettles]
  items: [potion]
  purse: {penny: 3, mark: 1}

- id: rogue
  name: {en: Rogue, ru: Плут}
  hp: 8
  dodge: 4
  accuracy: 2
  renown: 1
  cards: [dagger, low-blow, vanish]
  purse: {penny: 4}
