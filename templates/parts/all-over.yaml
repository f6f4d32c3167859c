# The pattern of a back. Keep it fine, with no border or emblem, the same upside down, and running
# past the cut: printers drift, and any landmark would mark the card.
# Straight lines rasterise twice as fast as waves.
takes: {colour: "#33547f", scale: 1}
bleed: true
fill: "{{ colour | tint(0.22) }}"
box:
  - pattern: lattice
    bleed: true
    solid: true
    colour: "{{ colour | tint(0.75 if theme.low_ink else 1) }}"
    step: "{{ (2.6 if theme.low_ink else 1.75) * scale }}"
    line: "{{ 0.24 if theme.low_ink else 0.27 }}"
