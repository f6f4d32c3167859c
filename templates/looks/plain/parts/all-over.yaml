takes: {colour: "#33547f", scale: 1}
box:
  - {pattern: studs, bleed: true, solid: true, colour: "{{ colour | tint(0.75) }}", step: "{{ 2.2 * scale }}", line: 0.16}
