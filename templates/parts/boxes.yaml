# Boxes to cross off, numbered down to just above the floor.
takes: {count: 1, floor: 0}
columns: "{{ max(8, (count / (count / 12) | ceil) | ceil) }}"
grid:
  - {for: "n in range(floor + count, floor, -1)", text: "{{ n }}", style: compact, size: 7.5, min: tiny, lines: 1, height: "{{ 4.6 if count <= 24 else 3.8 }}", align: center, valign: center, stroke: navy, line: 0.18, colour: muted}
