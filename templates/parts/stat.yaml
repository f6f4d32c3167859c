takes: {label: "", icon: dodge, value: none}
stroke: navy
line: 0.35
radius: 1.2
pad: [1.3, 0.6]
gap: 0.6
column:
  - height: 10
    align: center
    valign: center
    gap: 0.8
    row:
      - {icon: "{{ icon }}", size: 5.2, colour: wine}
      - {text: "{{ value }}", style: serif, size: 26, min: 12, lines: 1, leading: 1, colour: navy, width: "{{ 11 if value is none or value > 9 else none }}"}
  - {text: "{{ label }}", style: label, lines: 1, align: center, colour: navy}
