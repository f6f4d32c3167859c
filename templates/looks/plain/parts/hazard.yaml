takes: {step: 4}
role: decor
clip: true
box:
  - {box: [], height: 0, edges: bottom, stroke: muted, line: 0.35, dash: [0.35, 1.2]}
