# A stat's value on one day, with boxes to cross off; or a line to write on, if they are too many.
takes: {name: "", icon: none, value: 0, track: false}
gap: 0.4
column:
  - gap: 1
    pad: [0, 0.5]
    valign: center
    row:
      - {if: icon, icon: "{{ icon }}", size: 3.6, colour: wine}
      - {text: "{{ name }}", style: label, colour: navy}
      - {text: "{{ value }}", style: serif, size: 10, leading: 1, colour: navy}
  - {if: track and 0 < value <= 48, use: boxes, count: "{{ value }}"}
  - {if: track and value > 48, use: write-lines, height: 6.5}
