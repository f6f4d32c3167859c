# As "pips", in a row.
takes: {low: 1, high: 0, farthest: 4, colour: navy}
with: {side: "{{ min(4.2, 22 / farthest) }}"}
height: 4.6
gap: "{{ 0.5 if farthest < 6 else 0 }}"
valign: center
row:
  - {valign: center, row: [{icon: distance, size: 4.2, colour: "{{ colour }}"}, {text: †, style: note, colour: "{{ colour }}"}]}
  - {for: "n in range(1, farthest + 1)", use: pip, number: "{{ n }}", lit: "{{ low <= n <= high }}", side: "{{ side }}", colour: "{{ colour }}"}
