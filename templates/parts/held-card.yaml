takes: {name: "", kind: skill, icon: skill, copies: 1}
pad: [0.7, 0.5]
gap: 1.6
valign: center
row:
  - {icon: "{{ icon }}", size: 5, colour: "{{ kind }}"}
  - {text: "{{ name }}", style: name, size: 9.5, lines: 2, grow: 1}
  - {if: copies > 1, text: "×{{ copies }}", style: name, size: 9.5, colour: wine}
  - {text: "{{ words.larp.kinds[kind] }}", style: note}
