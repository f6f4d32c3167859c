# A cell of the table of cards to add: shaded toward whoever has the edge.
takes: {miss: 1, hit: 0}
fill: "{{ theme.colours.hit | tint(0.06 * hit + 0.03) if hit else theme.colours.miss | tint(0.07 * (miss - 1)) }}"
pad: [0.5, 0]
valign: center
column:
  - {text: "{{ miss }}{{ words.larp.reference['cell-miss'] }}", style: name, size: 9, leading: 1, align: center, colour: miss}
  - {if: hit, text: "{{ hit }}{{ words.larp.reference['cell-hit'] }}", style: name, size: 9, leading: 1, align: center, colour: hit}
