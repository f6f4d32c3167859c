# yaml-language-server: $schema=../../schemas/larp/money.json
# Монеты и купюры. Что не роздано по кошелькам, остаётся у мастеров.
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
#   value       Номинал в самых мелких монетах.
#   size        Размер в мм: одно число для монеты или 120x60 для купюры.
#   shape       Форма: квадрат, круг или шестиугольник.

- id: penny
  name: {en: Penny, ru: Грош}
  value: 1
  quantity: 60
  shape: round
  size: 25
  colour: "#a15c2f"
  icon: feather

- id: mark
  name: {en: Mark, ru: Марка}
  value: 5
  quantity: 30
  shape: round
  size: 32
  colour: "#5f6b78"
  icon: dragon

- id: bill
  name: {en: Treasury bill, ru: Казначейский билет}
  value: 20
  quantity: 16
  size: 120x60
  serial: A-0001
  colour: "#2b4c8c"
  icon: crown
  text:
    en: The King promises to pay the bearer, when things pick up.
    ru: Король расплатится с предъявителем, как только поправит дела.
