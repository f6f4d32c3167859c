# Tooled leather.
takes: {colour: "#1f3a5f", pale: mist, line: engraving, studs: false}
fill: "{{ colour }}"
bleed: true
box:
  - {pattern: rings, step: 3, line: 0.14, colour: engraving, bleed: true}
