# yaml-language-server: $schema=../../schemas/larp/weapons.json
# Оружие.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   image       Картинка; путь от папки content/.
#   prop*       Реплика (replica) или сокс (sock).
#   damage*     Урон при попадании, в ХП.
#   distance*   Число или диапазон, например 1-3; 1 — на расстоянии руки.
#   continues   Печатать ли «Продолжите ход» (да или нет).
#   mana        Ваш собственный параметр или столбец.
#   renown      Ваш собственный параметр или столбец.
#   cooldown    Ваш собственный параметр или столбец.

- id: sword
  name: {en: Sword, ru: Меч}
  prop: replica
  damage: 3
  distance: 1
  icon: sword
  text:
    en: An heirloom. The blade has been replaced twice, and the hilt once.
    ru: Фамильный. Клинок меняли дважды, рукоять — всего раз.

- id: bow
  name: {en: Longbow, ru: Длинный лук}
  prop: sock
  damage: 3
  distance: 2-3
  icon: bow
  text:
    en: For conversations best held from the other bank.
    ru: Для бесед, которые лучше вести с другого берега.

- id: dagger
  name: {en: Dagger, ru: Кинжал}
  prop: replica
  damage: 1
  distance: 1
  continues: true
  icon: dagger
  text:
    en: Officially, for cheese.
    ru: Если спросят — для сыра.

- id: staff
  name: {en: Staff, ru: Посох}
  prop: replica
  damage: 1
  distance: 1-2
  icon: staff
  text:
    en: The one spell that still works when the mana is gone.
    ru: Единственное заклинание, на которое всегда хватает маны.

- id: ladle
  name: {en: Iron ladle, ru: Чугунный половник}
  prop: replica
  damage: 2
  distance: 1
  icon: mace
  text:
    en: On a hit, the target's accuracy is **1 lower** on their next turn. Seconds on request.
    ru: При попадании точность цели **ниже на 1** в её следующий ход. Кому добавки?

- id: fangs
  name: {en: Fangs, ru: Клыки}
  prop: replica
  damage: 2
  distance: 1
  icon: fang
  text:
    en: All the better to meet you with.
    ru: Это чтобы поближе с вами познакомиться.

- id: paw
  name: {en: Paw of ice, ru: Ледяная лапа}
  prop: replica
  damage: 4
  distance: 1-2
  cooldown: 1
  icon: paw
  text:
    en: On a hit, throw the target **one step away**.
    ru: При попадании отбросьте цель **на шаг**.
