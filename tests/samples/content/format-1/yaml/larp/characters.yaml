# The cast. Each character gets a passport, a deck and chips for their weapons.
#   cards    skills and weapons held on every day; list one twice for two copies
#   days     changes to that list on one day only: a list to add, or add and remove
#   extra    fields of your own; the passport prints those that event.yaml lists
#   player, faction and image (a portrait, such as portraits/vera.jpg) are optional
# To replace a lost signed passport, add "issue: 2". To withdraw one, add "status: revoked".

- id: vera
  name: {en: Vera Stal, ru: Вера Сталь}
  faction: {en: Security, ru: Охрана}
  hp: 10
  dodge: 3
  accuracy: 2
  cards: [knife, bolt, guard]
  days:
    2: [regen]
    3: {add: [regen, pistol], remove: [bolt]}

- id: marat
  name: {en: Captain Marat, ru: Капитан Марат}
  faction: {en: Security, ru: Охрана}
  hp: 12
  dodge: 1
  accuracy: 3
  cards: [baton, pistol, order, punch]
  days:
    3: [aim]

- id: iodine
  name: {en: Doctor Iodine, ru: Доктор Йод}
  faction: {en: Infirmary, ru: Лазарет}
  hp: 8
  dodge: 2
  accuracy: 3
  cards: [knife, aid, acid, stim]
  days:
    2: [acid]

- id: lada
  name: {en: Lada Frost, ru: Лада Мороз}
  faction: {en: Infirmary, ru: Лазарет}
  hp: 9
  dodge: 3
  accuracy: 2
  cards: [flare-gun, frost, regen]
  days:
    3: [foresight]

- id: hedgehog
  name: {en: Hedgehog, ru: Ёж}
  faction: {en: Scavengers, ru: Мусорщики}
  hp: 8
  dodge: 4
  accuracy: 1
  cards: [crowbar, bolt, bolt, smoke]
  extra:
    medical: {en: Asthma. The inhaler is in the left pocket., ru: Астма. Ингалятор в левом кармане.}

- id: walrus
  name: {en: Old Walrus, ru: Старый Морж}
  faction: {en: Scavengers, ru: Мусорщики}
  hp: 14
  dodge: 1
  accuracy: 2
  cards: [harpoon, ice-axe, net, kick]

- id: zoya
  name: {en: Zoya Spark, ru: Зоя Искра}
  faction: {en: Engineers, ru: Инженеры}
  hp: 10
  dodge: 2
  accuracy: 2
  cards: [crowbar, torch, kick]
  days:
    2: [bolt]
    3: [bolt, guard]

- id: echo
  name: {en: Echo, ru: Эхо}
  faction: {en: Engineers, ru: Инженеры}
  hp: 7
  dodge: 3
  accuracy: 4
  cards: [rifle, aim, foresight]
  days:
    2: [signal]
    3: {add: [signal], remove: [rifle]}
