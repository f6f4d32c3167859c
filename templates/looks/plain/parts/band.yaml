takes: {colour: engraving, step: 9, line: 0.14}
role: decor
box:
  - {box: [], height: 0, edges: bottom, stroke: muted, line: 0.35, dash: [0.35, "{{ step / 5 }}"]}
