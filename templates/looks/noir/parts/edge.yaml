takes: {colour: "#1f3a5f", pale: mist, line: engraving, studs: false}
fill: ink
bleed: true
box:
  - {pattern: chevrons, step: 1.1, line: 0.16, colour: "{{ theme.colours.ink | tint(0.55) }}", bleed: true}
