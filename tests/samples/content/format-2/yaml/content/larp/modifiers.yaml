# yaml-language-server: $schema=../../schemas/larp/modifiers.json
# Состояния, которые меняют уворот и точность.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   dodge       Изменение уворота, например -1.
#   accuracy    Изменение точности.

- id: chilled
  name: {en: Chilled, ru: Озноб}
  accuracy: -1

- id: tipsy
  name: {en: Tipsy, ru: Навеселе}
  dodge: 1
  accuracy: -1

- id: well-fed
  name: {en: Well fed, ru: Сытость}
  accuracy: 1
