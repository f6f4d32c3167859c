takes: {label: "", icon: none, value: ""}
stroke: navy
line: 0.25
radius: 1.2
pad: [0.7, 0.6]
column:
  - height: 5
    align: center
    valign: center
    gap: 0.7
    row:
      - {if: icon, icon: "{{ icon }}", size: 4, colour: wine}
      - {text: "{{ value }}", style: serif, size: 13, min: tiny, lines: 1, leading: 1, colour: navy, width: "{{ 7 if value == '' else none }}"}
  - {text: "{{ label }}", style: label, size: 6.5, lines: 2, leading: 1, align: center, colour: navy}
