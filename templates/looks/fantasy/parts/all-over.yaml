takes: {colour: "#33547f", scale: 1}
bleed: true
fill: "{{ theme.colours.gilt | tint(0.7) }}"
box:
  - {pattern: rings, bleed: true, solid: true, colour: "{{ colour | tint(0.8 if theme.low_ink else 1) }}", step: "{{ 4.2 * scale }}", line: "{{ 0.16 if theme.low_ink else 0.4 * scale }}"}
