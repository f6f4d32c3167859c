# Values: token (station or rocket), company. The ground is alike on all sides.
design: [25, 25]
with: {colour: "{{ company.colour | deepen }}", station: "{{ token == 'station' }}"}
fill: "{{ colour | tint(0.3) }}"
bleed: true
box:
  - width: 21.6
    height: 21.6
    fill: "{{ 'paper' if station else 'caution' }}"
    chamfer: 2.4
    clip: true
    box:
      - column:
          - {icon: "{{ 'base' if station else 'rocket' }}", grow: 1, scale: 0.86, colour: "{{ colour if station else 'steel' }}", pad: [0, 0, 0, 2.5]}
          - {text: "{{ words.rapid.tokens[token] }}", style: block, size: 7.5, min: tiny, lines: 1, height: 5.4, pad: [0, 1.2], align: center, valign: center, fill: "{{ colour }}", edges: top, colour: paper}
      - {icon: "{{ company.emblem }}", size: 4.6, colour: "{{ colour }}", at: [1.2, 1.2]}
