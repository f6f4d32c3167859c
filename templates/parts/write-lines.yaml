takes: {label: ""}
column:
  - {if: label, text: "{{ label }}", style: label, size: 6.5, pad: [1.5, 0, 0, 0]}
  - {pattern: lines, grow: 1, step: 6, line: 0.18, colour: engraving, solid: true}
