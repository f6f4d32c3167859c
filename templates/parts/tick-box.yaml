box:
  - {box: [], width: 3.2, height: 3.2, anchor: top-left, stroke: ink, line: 0.22, radius: 0.4}
