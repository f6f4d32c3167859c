# yaml-language-server: $schema=../../schemas/larp/factions.json
# Фракции. Тайная видна только в реестре мастеров.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   colour      Цвет: слово, например красный, или код, например "#b5382a".
#   emblem      Значок в паспортах, на бейджах и описях.
#   secret      Если да, это видно только в реестре мастеров.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].

- id: town
  name: {en: Warmford, ru: Тёплый Брод}
  colour: "#a8481f"
  emblem: tower

- id: audit
  name: {en: The Royal Audit, ru: Королевская ревизия}
  colour: "#2b4c8c"
  emblem: crown

- id: lances
  name: {en: The Free Lances, ru: Вольные копья}
  colour: "#35683a"
  emblem: banner

- id: stokers
  name: {en: The Stokers, ru: Истопники}
  colour: "#45403c"
  emblem: flame
  secret: yes
