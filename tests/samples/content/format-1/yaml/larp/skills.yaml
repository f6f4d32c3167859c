# Skills. A character with no skill card on some day counts as heavily wounded at once.
#   damage      0 if left out
#   distance    one number, or a range such as 1-3; any distance if left out
#   self_buff   true if the card acts on its owner
#   continues   true prints "Continue your turn"
#   text        **bold**, *italic* and icons such as [icon:hp] work here. Under 200 letters fits
#               even mini cards. Put it in quotes if it has a colon or starts with a sign.
#   icon        a built-in icon, or your own SVG file in templates/icons/
#   image       a picture in its place, such as art/bolt.png in the content folder

- id: bolt
  name: {en: Arc bolt, ru: Разряд}
  damage: 2
  distance: 1-3
  icon: bolt
  text:
    en: The station's current goes wherever you point.
    ru: Ток станции идёт туда, куда вы укажете.

- id: regen
  name: {en: Regeneration, ru: Регенерация}
  self_buff: true
  continues: true
  icon: heal
  text:
    en: Regain **2** [icon:hp], up to your full hit points. *Once a fight.*
    ru: Верните себе **2** [icon:hp], но не выше максимума. *Раз за боёвку.*

- id: torch
  name: {en: Blowtorch, ru: Горелка}
  damage: 3
  distance: 1
  icon: flame
  text:
    en: If it misses, you burn yourself for **1** [icon:damage].
    ru: При промахе вы обжигаетесь и получаете **1** [icon:damage].

- id: frost
  name: {en: Frostbite, ru: Обморожение}
  damage: 1
  distance: 1-2
  icon: frost
  text:
    en: On a hit, the target's accuracy is **1 lower** on their next turn.
    ru: При попадании точность цели **ниже на 1** в её следующий ход.

- id: stim
  name: {en: Stimulant, ru: Стимулятор}
  self_buff: true
  continues: true
  icon: syringe
  text:
    en: Lose **1** [icon:hp]. Your next attack this turn deals **+2** [icon:damage].
    ru: Потеряйте **1** [icon:hp]. Следующая атака в этот ход наносит **+2** [icon:damage].

- id: guard
  name: {en: Brace, ru: Глухая защита}
  self_buff: true
  icon: shield
  text:
    en: Until your next turn, each hit on you deals **2 less** damage.
    ru: До вашего следующего хода каждое попадание по вам слабее **на 2**.

- id: aim
  name: {en: Steady aim, ru: Верный глаз}
  self_buff: true
  continues: true
  icon: eye
  text:
    en: Your accuracy is **2 higher** for your next attack this turn. *Once a fight.*
    ru: Ваша точность **выше на 2** для следующей атаки в этот ход. *Раз за боёвку.*

- id: smoke
  name: {en: Whiteout, ru: Белая мгла}
  self_buff: true
  icon: smoke
  text:
    en: Move **one step away**. Your dodge is **2 higher** until your next turn.
    ru: Отойдите **на шаг**. До вашего следующего хода ваш уворот **выше на 2**.

- id: net
  name: {en: Cargo net, ru: Грузовая сеть}
  damage: 1
  distance: 2
  icon: net
  text:
    en: On a hit, the target **cannot move or flee** on their next turn.
    ru: При попадании цель в свой следующий ход **не может двигаться и бежать**.

- id: order
  name: {en: Barked order, ru: Окрик}
  distance: 1-3
  continues: true
  icon: shout
  text:
    en: Name an ally. Their accuracy is **1 higher** on their next turn.
    ru: Назовите союзника. В его следующий ход его точность **выше на 1**.

- id: acid
  name: {en: Reagent, ru: Реактив}
  damage: 1
  distance: 1-2
  icon: acid
  text:
    en: On a hit, the target takes **1** [icon:damage] more as their next turn starts.
    ru: При попадании цель получает ещё **1** [icon:damage] в начале своего хода.

- id: punch
  name: {en: Haymaker, ru: Хук}
  damage: 2
  distance: 1
  icon: fist
  text:
    en: Learned in the mess hall, over the last tin of peaches.
    ru: Отработан в столовой, в споре за последнюю банку персиков.

- id: kick
  name: {en: Shove, ru: Пинок}
  damage: 1
  distance: 1
  continues: true
  icon: boot
  text:
    en: On a hit, push the target **one step away**.
    ru: При попадании оттолкните цель **на шаг**.

- id: signal
  name: {en: The Signal, ru: Сигнал}
  damage: 3
  distance: 1-3
  icon: radio
  text:
    en: You repeat what you heard under the ice. Hit or miss, lose **1** [icon:hp].
    ru: Вы повторяете то, что слышали подо льдом. При любом исходе потеряйте **1** [icon:hp].

- id: aid
  name: {en: First aid, ru: Перевязка}
  distance: 1
  icon: bandage
  text:
    en: An ally regains **3** [icon:hp], up to their full hit points. *Once a fight for each ally.*
    ru: Союзник возвращает **3** [icon:hp], но не выше максимума. *Каждому — раз за боёвку.*

- id: foresight
  name: {en: Foresight, ru: Предчувствие}
  self_buff: true
  continues: true
  icon: mind
  text:
    en: The next time you are hit, the attacker must **draw again**. *Once a fight.*
    ru: При следующем попадании по вам атакующий **тянет карту заново**. *Раз за боёвку.*
