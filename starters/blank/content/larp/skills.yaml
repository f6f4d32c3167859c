# What characters can do. A character gets a card for each skill that is among their "cards".

- id: strike
  name: {en: Strike, ru: Удар}
  damage: 1
  distance: 1
