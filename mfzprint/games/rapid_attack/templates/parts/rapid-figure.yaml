# A large number, or a line to write it on; and beside it what it adds to the points per asset.
takes: {value: none, change: 0, size: 14, colour: ink}
gap: 1
align: center
valign: center
row:
  - {if: value is not none, text: "{{ value }}", style: figure, size: "{{ size }}", colour: "{{ colour }}"}
  - {if: value is none, box: [], width: 10, height: 6, edges: bottom, stroke: muted, line: 0.2}
  - {if: change, text: "{{ change | signed }}", style: name, size: 8, lines: 1, leading: 1, pad: [0.6, 0.9], radius: 1, corners: round, fill: "{{ 'hazard' if change > 0 else 'steel' }}", colour: "{{ 'ink' if change > 0 else 'paper' }}"}
