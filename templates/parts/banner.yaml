# A faction's name with its emblem, on its colour.
takes: {name: "", emblem: none, colour: none}
fill: "{{ (colour or theme.colours.wine) | deepen }}"
radius: 1
pad: [0.6, 1.5]
gap: 1.2
valign: center
row:
  - {if: emblem, icon: "{{ emblem }}", size: 4.2, colour: paper}
  - {text: "{{ name }}", style: label, size: 7.5, lines: 2, leading: 1, grow: 1, colour: paper}
