fill: mist
stroke: engraving
radius: 1.2
box:
  - {icon: portrait, scale: 0.7, colour: engraving, solid: true}
