# yaml-language-server: $schema=../../schemas/larp/stats.json
# Свои параметры, например мана. Каждый становится полем персонажей и карт.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   track       Печатать ли в паспорте клетки, чтобы зачёркивать (да или нет).
#   of          Чей он: персонажа (тогда может быть и ценой карты) или только карты.

- id: mana
  name: {en: Mana, ru: Мана}
  icon: flame
  track: yes

- id: renown
  name: {en: Renown, ru: Слава}
  icon: crown

- id: cooldown
  name: {en: Cooldown, ru: Откат}
  icon: hourglass
  of: card
