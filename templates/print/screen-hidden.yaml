# In Tabletop Simulator, what others see of a card in a player's hand.
design: [63, 88]
fill: mist
bleed: true
box:
  - {icon: lock, size: 30, colour: navy, anchor: center}
