# A set of tokens. Their shape and size are in game.yaml. "value" is printed large.

- id: penny
  name: {en: Penny, ru: Грош}
  value: 1
  colour: brown
  quantity: 24

- id: crown
  name: {en: Crown, ru: Крона}
  value: 5
  colour: yellow
  quantity: 12
