# Weapons. Each copy that a character holds gets a card, and a chip for its prop.
#   prop       replica (a melee weapon) or sock (a shot)
#   distance   one number, or a range such as 2-3; 1 is arm's length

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

# The monsters' own weapons. The crew carry soft replicas for them.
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
