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
  - {for: "n in range(1, farthest + 1)", use: pip, number: "{{ n }}", lit: "{{ low <= n <= high }}", side: "{{ side }}", colour: "{{ colour }}"}
