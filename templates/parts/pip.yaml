takes: {number: 1, lit: true, side: 4.6, colour: navy}
width: "{{ side }}"
height: "{{ side }}"
shape: round
solid: true
fill: "{{ colour if lit else 'paper' }}"
stroke: "{{ colour if lit else 'hairline' }}"
box:
  - {text: "{{ number }}", style: name, size: 7.5, leading: 1, solid: true, align: center, valign: center, colour: "{{ 'paper' if lit else 'hairline' }}"}
