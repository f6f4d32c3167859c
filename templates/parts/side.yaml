# L or R. The left one is dark and the right one light, so that they differ at a glance.
takes: {side: left}
width: 4.2
height: 4.2
shape: round
solid: true
fill: "{{ 'steel' if side == 'left' else 'paper' }}"
stroke: steel
line: 0.3
box:
  - {text: "{{ words.tabletop.sides[side] }}", style: name, size: 8, leading: 1, solid: true, align: center, valign: center, colour: "{{ 'paper' if side == 'left' else 'steel' }}"}
