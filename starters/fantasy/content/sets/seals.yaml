# Seals: round tokens to bargain for. It takes one of each kind to claim the valley.

- id: town-seal
  name: {en: Town, ru: Город}
  icon: tower
  colour: "#a8481f"
  quantity: 3

- id: crown-seal
  name: {en: Crown, ru: Корона}
  icon: crown
  colour: "#2b4c8c"
  quantity: 3

- id: lance-seal
  name: {en: Lance, ru: Копьё}
  icon: spear
  colour: "#35683a"
  quantity: 3

- id: dragon-seal
  name: {en: Dragon, ru: Дракон}
  icon: dragon
  colour: "#8a2f23"
  quantity: 3
