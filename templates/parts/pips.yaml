# The distances at which a card works, as a column of pips. Distances are a house ruling.
takes: {low: 1, high: 0, farthest: 4, colour: navy}
width: 7
align: center
gap: "{{ 0.7 if farthest < 6 else 0.1 }}"
with: {side: "{{ min(4.6, 26 / farthest) }}"}
column:
  - valign: center
    row:
      - {icon: distance, size: 4.6, colour: "{{ colour }}"}
      - {text: †, style: note, colour: "{{ colour }}"}
  - for: n in range(1, farthest + 1)
    with: {lit: "{{ low <= n <= high }}"}
    width: "{{ side }}"
    height: "{{ side }}"
    shape: round
    solid: true
    fill: "{{ colour if lit else 'paper' }}"
    stroke: "{{ colour if lit else 'hairline' }}"
    box:
      - {text: "{{ n }}", style: name, size: 7.5, leading: 1, solid: true, align: center, valign: center, colour: "{{ 'paper' if lit else 'hairline' }}"}
