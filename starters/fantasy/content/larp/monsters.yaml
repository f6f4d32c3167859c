# Monsters, played by the crew. Each needs a skill card, like anyone else.
#   quantity   how many numbered stat cards to print
#   decks      how many crew members play this monster at once

- id: wolf
  name: {en: Frost wolf, ru: Снежный волк}
  hp: 5
  dodge: 2
  accuracy: 2
  cards: [fangs, howl]
  quantity: 6
  decks: 2
  icon: wolf
  text:
    en: Hunts in pairs, and leaves frost on the clover. Gives the goose pasture a wide berth.
    ru: Охотится в паре и оставляет иней на клевере. Гусиный выгон почему-то обходит стороной.

- id: rime
  name: {en: Old Rime, ru: Стужень}
  hp: 40
  dodge: 1
  accuracy: 3
  cards: [fangs, paw, blizzard, howl]
  quantity: 1
  decks: 1
  icon: snowflake
  text:
    en: The father of winter wolves slept for a century, and woke hungry. Takes **two turns** each round.
    ru: Праотец зимних волков проспал сто лет и проснулся голодным. Ходит **дважды** за круг.
