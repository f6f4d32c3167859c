# yaml-language-server: $schema=../../schemas/larp/skills.json
# Скилы. Персонаж без единого скила в какой-то день сразу считается тяжело раненым.
# Запись начинается с «- ». Текст с двоеточием берите в кавычки. Обязательные поля — со звёздочкой.
#   id          Короткое имя для ссылок из других файлов; если не указано, делается из названия.
#   name*       Название для печати.
#   text        Текст карты. Работают **жирный**, *курсив* и значки вроде [icon:hp].
#   icon        Встроенный значок или свой файл SVG в templates/icons/.
#   image       Картинка; путь от папки content/.
#   damage      Урон при попадании, в ХП.
#   distance    Число или диапазон, например 1-3; 1 — на расстоянии руки.
#   self_buff   Самобаф: карта действует на владельца (да или нет).
#   continues   Печатать ли «Продолжите ход» (да или нет).
#   mana        Ваш собственный параметр или столбец.
#   renown      Ваш собственный параметр или столбец.
#   cooldown    Ваш собственный параметр или столбец.

- id: guard
  name: {en: Stand firm, ru: Ни шагу назад}
  self_buff: true
  continues: true
  cooldown: 2
  icon: shield
  text:
    en: Until your next turn, each hit on you deals **1 less** damage.
    ru: До вашего следующего хода каждое попадание по вам слабее **на 1**.

- id: boast
  name: {en: List of deeds, ru: Перечень подвигов}
  distance: 1-3
  continues: true
  cooldown: 2
  icon: banner
  text:
    en: Name a feat that you have not named before. One foe's accuracy is **1 lower** on their next turn.
    ru: Похвалитесь подвигом, каждый раз новым. Точность одного врага **ниже на 1** в его следующий ход.

- id: snare
  name: {en: Snare, ru: Силок}
  damage: 1
  distance: 1-2
  cooldown: 2
  icon: rope
  text:
    en: On a hit, the target **cannot move or flee** on their next turn.
    ru: При попадании цель в свой следующий ход **не может двигаться и бежать**.

- id: spark
  name: {en: Spark, ru: Искра}
  damage: 3
  distance: 1-3
  mana: 2
  icon: star
  text:
    en: Meant for candles. Works on anything with eyebrows.
    ru: Придумана для свечей, но брови тоже занимаются неплохо.

- id: ward
  name: {en: Chalk circle, ru: Меловой круг}
  self_buff: true
  continues: true
  mana: 1
  cooldown: 2
  icon: ring
  text:
    en: Your dodge is **3 higher** until your next turn.
    ru: До вашего следующего хода ваш уворот **выше на 3**.

- id: heal
  name: {en: Kiss it better, ru: До свадьбы заживёт}
  distance: 1
  mana: 2
  cooldown: 1
  icon: heart
  text:
    en: You or an ally regain **3** [icon:hp], up to full hit points.
    ru: Верните себе или союзнику **3** [icon:hp], но не выше максимума.

- id: nettles
  name: {en: Nettle cure, ru: Крапивная припарка}
  damage: 1
  distance: 1-2
  icon: herb
  text:
    en: On a hit, the target takes **1** [icon:damage] more as their next turn starts. *Good for the joints.*
    ru: При попадании цель получает ещё **1** [icon:damage] в начале своего хода. *Полезно для суставов.*

- id: low-blow
  name: {en: Look behind you, ru: Ворона летит!}
  damage: 2
  distance: 1
  cooldown: 1
  icon: raven
  text:
    en: Point at the sky. Your accuracy is **1 higher** for this attack.
    ru: Ткните пальцем в небо. Для этой атаки ваша точность **выше на 1**.

- id: vanish
  name: {en: Pressing business, ru: Срочное дело}
  self_buff: true
  continues: true
  cooldown: 3
  icon: moon
  text:
    en: You remember that you are expected elsewhere. Move **one step away**.
    ru: Вы вспоминаете, что вас давно ждут в другом месте. Отойдите **на шаг**.

- id: small-print
  name: {en: Small print, ru: Мелкий шрифт}
  damage: 1
  distance: 1-2
  mana: 2
  cooldown: 2
  icon: scroll
  text:
    en: On a hit, the target **cannot play a weapon** on their next turn. It is all in clause nine.
    ru: При попадании цель в свой следующий ход **не может применять оружие**. Согласно пункту девятому.

- id: geese
  name: {en: The geese, ru: "Гуси-лебеди"}
  damage: 1
  distance: 1-2
  icon: feather
  text:
    en: On a hit, the target retreats **one step**, with whatever dignity is left.
    ru: При попадании цель отступает **на шаг**, по возможности с достоинством.

- id: temper
  name: {en: Family temper, ru: Вся в мать}
  damage: 5
  distance: 1-2
  mana: 4
  cooldown: 2
  icon: flame
  text:
    en: You only meant to shout. On a hit, Old Rime takes **double** damage.
    ru: Вы хотели всего лишь прикрикнуть. При попадании Стужень получает **двойной** урон.

- id: howl
  name: {en: Howl, ru: Вой}
  continues: true
  cooldown: 2
  icon: wolf
  text:
    en: Howl aloud. One other wolf's accuracy is **1 higher** on its next turn.
    ru: Завойте в голос. Точность одного из собратьев **выше на 1** в его следующий ход.

- id: blizzard
  name: {en: June blizzard, ru: Июньская метель}
  damage: 2
  distance: 1-3
  cooldown: 2
  icon: snowflake
  text:
    en: Attack up to **three** targets, drawing for each. Whoever is hit is *Chilled* until the fight ends.
    ru: Атакуйте до **трёх** целей, вытягивая карту у каждой. У задетых — *озноб* до конца боёвки.
