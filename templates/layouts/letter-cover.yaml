# The outside of a folded letter. Values: name, sheet, sheets. Keep it dense all over: it is what
# stops the text from showing through.
solid: true
fill: "{{ theme.colours.set | tint(0.22) }}"
box:
  - {pattern: lattice, step: 1.4, line: 0.22, colour: set, solid: true}
  - {pattern: waves, step: 3.7, line: 0.25, colour: set, solid: true}
  - {box: [], width: 0.5, height: "{{ piece.height }}", fill: paper, solid: true}
  - width: "{{ piece.width / 2 }}"
    anchor: right
    pad: [0, 12]
    column:
      - {fill: paper, solid: true, radius: 3.4, pad: 0.6, column: [{text: "{{ name }}{{ ' · ' if sheets > 1 else '' }}{{ sheet if sheets > 1 else '' }}", style: serif, size: 20, lines: 3, align: center, pad: [7, 4], radius: 3, fill: set, colour: paper, solid: true}]}
