takes: {modifiers: []}
columns: [1fr, 11, 11]
rule: hairline
table:
  - role: head
    pad: [0.3, 0]
    row:
      - {box: []}
      - {for: "name in ['dodge', 'accuracy']", text: "{{ words.larp.passport.columns[name] }}", style: label, size: 6.5, align: center}
  - for: modifier in modifiers
    pad: [0.25, 0]
    valign: center
    row:
      - {text: "{{ modifier.name }}", style: compact, size: 8, min: tiny}
      - {for: "name in ['dodge', 'accuracy']", text: "{{ modifier[name] | signed if modifier[name] else '·' }}", style: name, size: 8, min: tiny, align: center}
