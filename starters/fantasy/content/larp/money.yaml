# Coins and banknotes. What the characters' purses do not hold stays with the masters.
#   value    in the smallest coin
#   size     in mm: one number for a coin, or width x height for a note
#   serial   the first number; each copy gets the next

- id: penny
  name: {en: Penny, ru: Грош}
  value: 1
  quantity: 60
  shape: round
  size: 25
  colour: "#a15c2f"
  icon: feather

- id: mark
  name: {en: Mark, ru: Марка}
  value: 5
  quantity: 30
  shape: round
  size: 32
  colour: "#5f6b78"
  icon: dragon

- id: bill
  name: {en: Treasury bill, ru: Казначейский билет}
  value: 20
  quantity: 16
  size: 120x60
  serial: A-0001
  colour: "#2b4c8c"
  icon: crown
  text:
    en: The King promises to pay the bearer, when things pick up.
    ru: Король расплатится с предъявителем, как только поправит дела.
