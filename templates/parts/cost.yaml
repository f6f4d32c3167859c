# A card's corner mark: one of the event's own stats.
takes: {name: "", icon: none, value: 0, colour: navy}
fill: paper
stroke: "{{ colour }}"
line: 0.3
radius: 1.2
pad: [0.6, 0.9]
column:
  - align: center
    valign: center
    gap: 0.4
    row:
      - {text: "{{ value }}", style: serif, size: 13, lines: 1, leading: 1, colour: "{{ colour }}"}
      - {if: icon, icon: "{{ icon }}", size: 3.8, colour: "{{ colour }}"}
  - {text: "{{ name }}", style: name, size: tiny, lines: 2, leading: 1, align: center, colour: "{{ colour }}"}
