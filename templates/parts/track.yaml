takes: {hp: 1, floor: 0, columns: 10}
columns: "{{ columns }}"
grid:
  - {for: "n in range(hp, floor, -1)", text: "{{ n }}", style: compact, size: 8, min: tiny, lines: 1, height: 5.2, align: center, valign: center, stroke: navy, line: 0.18, colour: muted}
