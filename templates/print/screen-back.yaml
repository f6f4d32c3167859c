# In Tabletop Simulator, the back of a card that has none on paper.
design: [63, 88]
fill: steel
bleed: true
solid: true
box:
  - {icon: frame, size: 36, colour: hazard, anchor: center}
