takes: {name: stun, label: ""}
gap: 0.3
column:
  - {use: outcome, name: "{{ name }}", size: 4.8}
  - {text: "{{ label }}", style: note, size: 6.5, lines: 1, align: center}
