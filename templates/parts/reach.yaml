# A reach as a bar, against the longest one.
takes: {value: 1, longest: 1, colour: steel}
role: bar
height: 2.2
fill: plate
stroke: hairline
line: 0.15
row:
  - {box: [], grow: "{{ value }}", fill: "{{ colour }}", solid: true}
  - {box: [], grow: "{{ longest - value }}"}
