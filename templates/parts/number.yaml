takes: {value: 1, colour: steel, round: false}
width: 4.2
height: 4.2
fill: "{{ colour }}"
radius: "{{ 2.1 if round else 0.5 }}"
box:
  - {text: "{{ value }}", style: name, size: 8, colour: paper, align: center, valign: center}
