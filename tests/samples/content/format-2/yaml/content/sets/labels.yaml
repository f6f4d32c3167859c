# yaml-language-server: $schema=../../schemas/sets/labels.json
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

- id: cough-drops
  name: {en: Anselm's cough drops, ru: Капли от кашля}
  icon: potion
  colour: "#35683a"
  text:
    en: My own recipe. I am never without them.
    ru: По рецепту Ансельма. Сам с ними не расстаюсь.

- id: gargle
  name: {en: Honey gargle, ru: Медовое полоскание}
  icon: herb
  colour: "#96690f"
  text:
    en: For the Burgomaster. Saturdays only.
    ru: Для господина бургомистра. Строго по субботам.

- id: old-scorcher
  name: {en: Old Scorcher, ru: Драконья особая}
  icon: mug
  colour: "#a8481f"
  text:
    en: Mead. Keep away from flames and auditors.
    ru: Медовуха. Беречь от огня и ревизоров.

- id: tribute
  name: {en: Tribute, ru: Дань}
  icon: chest
  colour: "#8a2f23"
  text:
    en: Counted by the dragon. No need to check.
    ru: Пересчитано драконом. Проверять незачем.

- id: best-coal
  name: {en: Best coal, ru: Уголь отборный}
  icon: flame
  colour: "#45403c"
  text:
    en: It is meant to be brown and soggy.
    ru: Бурый и сырой, потому что сорт такой.

- id: trophies
  name: {en: Eleven dragons' teeth, ru: Зубы драконов}
  icon: fang
  colour: "#5b4a78"
  text:
    en: Any likeness to a cow's is a coincidence.
    ru: Одиннадцать штук. Сходство с коровьими случайно.
