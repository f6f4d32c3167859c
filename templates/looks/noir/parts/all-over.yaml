takes: {colour: "#33547f", scale: 1}
bleed: true
fill: "{{ colour }}"
box:
  - {pattern: chevrons, bleed: true, solid: true, colour: "{{ colour | tint(0.8 if theme.low_ink else 0.06) }}", step: "{{ 1.7 * scale }}", line: "{{ 0.26 if theme.low_ink else 0.52 * scale }}"}
