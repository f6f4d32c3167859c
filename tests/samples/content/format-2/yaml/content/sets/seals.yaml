# yaml-language-server: $schema=../../schemas/sets/seals.json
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

- id: town-seal
  name: {en: Town, ru: Город}
  icon: tower
  colour: "#a8481f"
  quantity: 3

- id: crown-seal
  name: {en: Crown, ru: Корона}
  icon: crown
  colour: "#2b4c8c"
  quantity: 3

- id: lance-seal
  name: {en: Lance, ru: Копьё}
  icon: spear
  colour: "#35683a"
  quantity: 3

- id: dragon-seal
  name: {en: Dragon, ru: Дракон}
  icon: dragon
  colour: "#8a2f23"
  quantity: 3
