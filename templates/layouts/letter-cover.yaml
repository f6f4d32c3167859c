# The outside of a folded letter. Values: name, sheet, sheets. Keep it dense all over: it is what
# stops the text from showing through.
with: {scale: "{{ max(1, piece.width / 290) }}"}
solid: true
fill: "{{ theme.colours.set | tint(0.22) }}"
box:
  - {clip: true, box: [{use: all-over, colour: "{{ theme.colours.set }}", scale: "{{ 0.8 * scale }}"}]}
  - {pattern: waves, step: "{{ 3.7 * scale }}", line: 0.25, colour: set, solid: true}
  - {box: [], width: 0.5, height: "{{ piece.height }}", fill: paper, solid: true}
  - width: "{{ piece.width / 2 }}"
    anchor: right
    pad: [0, 12]
    column:
      - {fill: paper, solid: true, radius: 3.4, pad: 0.6, column: [{text: "{{ name }}{{ ' · ' if sheets > 1 else '' }}{{ sheet if sheets > 1 else '' }}", style: serif, size: 20, lines: 3, align: center, pad: [7, 4], radius: 3, fill: set, colour: paper, solid: true}]}
