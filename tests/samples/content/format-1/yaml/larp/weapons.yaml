# Weapons. Each copy that a character holds gets a card, and a chip for its prop.
#   prop       replica (a melee weapon) or sock (a shot)
#   distance   one number, or a range such as 2-3; 1 is arm's length
#   text, icon, image and continues are optional, as in skills.yaml

- id: knife
  name: {en: Knife, ru: Нож}
  prop: replica
  damage: 1
  distance: 1
  icon: knife
  continues: true
  text:
    en: A quick cut that leaves time for something else.
    ru: Быстрый выпад. Остаётся время на что-нибудь ещё.

- id: crowbar
  name: {en: Crowbar, ru: Лом}
  prop: replica
  damage: 2
  distance: 1
  icon: crowbar
  text:
    en: The only key that fits every door on the station.
    ru: Единственный ключ, который подходит ко всем дверям станции.

- id: baton
  name: {en: Shock baton, ru: Шокер}
  prop: replica
  damage: 2
  distance: 1
  icon: baton
  text:
    en: On a hit, the target **cannot move** on their next turn.
    ru: При попадании цель **не меняет дистанцию** в свой следующий ход.

- id: ice-axe
  name: {en: Ice axe, ru: Ледоруб}
  prop: replica
  damage: 3
  distance: 1
  icon: ice-axe
  text:
    en: "A wide swing: your dodge is **1 lower** until your next turn."
    ru: "Широкий замах: до вашего следующего хода ваш уворот **ниже на 1**."

- id: pistol
  name: {en: Pistol, ru: Пистолет}
  prop: sock
  damage: 2
  distance: 1-2
  icon: pistol
  text:
    en: Signed out of the armoury for polar bears.
    ru: Выдан под расписку, от белых медведей.

- id: rifle
  name: {en: Carbine, ru: Карабин}
  prop: sock
  damage: 3
  distance: 2-3
  icon: rifle
  text:
    en: Too long to aim at arm's length.
    ru: Слишком длинный, чтобы стрелять в упор.

- id: flare-gun
  name: {en: Flare gun, ru: Ракетница}
  prop: sock
  damage: 1
  distance: 2-3
  icon: flare-gun
  text:
    en: On a hit, the target's dodge is **1 lower** until the end of your next turn.
    ru: При попадании уворот цели **ниже на 1** до конца вашего следующего хода.

- id: harpoon
  name: {en: Harpoon, ru: Гарпун}
  prop: sock
  damage: 2
  distance: 2-3
  icon: harpoon
  text:
    en: On a hit, you may pull the target **one step closer**.
    ru: При попадании можете подтянуть цель **на шаг ближе**.
