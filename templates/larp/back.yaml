# The back of the blind deck. Keep it a fine all-over pattern with no border or emblem, the same
# upside down, and running past the cut: printers drift, and any landmark would mark the card.
bleed: true
fill: "{{ theme.colours.back | tint(0.16) }}"
box:
  - {pattern: waves, bleed: true, solid: true, step: 2.1, colour: back, line: "{{ 0.12 if theme.low_ink else 0.3 }}"}
