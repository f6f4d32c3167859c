gap: 1u
valign: center
row:
  - {text: "{{ words.house }} {{ words.tabletop.unofficial }}", style: note}
  - {use: hazard, grow: 1, height: 2.2, step: 4}
