# States that change dodge and accuracy. They are listed on the quick reference, and a master
# writes them into a passport.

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
