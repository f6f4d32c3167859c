# The back of the blind deck. Keep it a fine all-over pattern with no border or emblem, the same
# upside down, and running past the cut: printers drift, and any landmark would mark the card.
# Straight lines rasterise twice as fast as waves.
bleed: true
fill: "{{ theme.colours.back | tint(0.22) }}"
box:
  - pattern: lattice
    bleed: true
    solid: true
    colour: "{{ theme.colours.back | tint(0.75 if theme.low_ink else 1) }}"
    step: "{{ 2.6 if theme.low_ink else 1.75 }}"
    line: "{{ 0.24 if theme.low_ink else 0.27 }}"
