takes: {stack: true}
with: {w: "{{ words.larp.passport }}"}
gap: 0.8
column:
  - {use: paper-heading, heading: "{{ w.modifiers }}", size: lead}
  - {text: "{{ words.larp.reference['stack-true' if stack else 'stack-false'] }}", style: note}
  - grow: 1
    box:
      - {pattern: lines, step: 6.5, line: 0.18, colour: engraving, solid: true, pad: [2.5, 0, 0, 0]}
      - rule: engraving
        row:
          - {box: [], grow: 1}
          - {for: "name in ['dodge', 'accuracy', 'master']", text: "{{ w.columns[name] }}", style: label, size: tiny, width: 11.5, align: center}
