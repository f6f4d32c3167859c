# Classes. Whatever a character leaves out comes from their class; cards and items add up.
# Each class has a skill, since a character without one counts as heavily wounded at once.

- id: knight
  name: {en: Knight, ru: Рыцарь}
  hp: 12
  dodge: 1
  accuracy: 2
  renown: 2
  cards: [sword, guard]
  purse: {penny: 2, mark: 2}

- id: ranger
  name: {en: Ranger, ru: Следопыт}
  hp: 9
  dodge: 2
  accuracy: 3
  renown: 1
  cards: [bow, dagger, snare]
  items: [rope]
  purse: {penny: 3, mark: 1}

- id: mage
  name: {en: Mage, ru: Чародей}
  hp: 7
  dodge: 2
  accuracy: 3
  mana: 8
  renown: 2
  cards: [staff, spark, ward]
  purse: {penny: 2, mark: 1}

- id: healer
  name: {en: Healer, ru: Лекарь}
  hp: 9
  dodge: 2
  accuracy: 2
  mana: 6
  renown: 2
  cards: [heal, nettles]
  items: [potion]
  purse: {penny: 3, mark: 1}

- id: rogue
  name: {en: Rogue, ru: Плут}
  hp: 8
  dodge: 4
  accuracy: 2
  renown: 1
  cards: [dagger, low-blow, vanish]
  purse: {penny: 4}
