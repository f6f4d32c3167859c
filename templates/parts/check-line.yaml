takes: {text: ""}
gap: 1.2
row:
  - {use: tick-box, width: 3.4}
  - {text: "{{ text }}", style: compact, grow: 1, hyphens: false}
