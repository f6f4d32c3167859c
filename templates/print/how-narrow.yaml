# As sheet/how, for small paper: the words run over up to three lines. Values: sides, blind.
gap: 1u
valign: center
row:
  - {text: "{{ words.sheet['sleeves' if blind and sides == 'single' else sides] }}", style: margin, lines: 3, grow: 1}
  - {text: "{{ words.sheet.scale }}", style: margin}
  - width: 50
    height: 1.4
    stroke: ink
    line: 0.12
    row:
      - {for: n in range(5), box: [], width: 10, solid: true, fill: "{{ 'none' if n % 2 else 'ink' }}"}
