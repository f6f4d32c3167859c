# A box to tick for each use that a weapon has.
takes: {count: 1, size: 3, across: 12}
gap: 0.4
valign: center
row:
  - gap: 0.4
    column:
      - for: line in range(count) | batch(across)
        gap: 0.4
        row:
          - {for: n in line, box: [], width: "{{ size }}", height: "{{ size }}", fill: paper, stroke: steel, line: 0.25, shape: round}
  - {text: †, style: note, leading: 1, colour: ink}
