takes: {colour: engraving, step: 9, line: 0.14}
role: decor
clip: true
box:
  - {box: [], height: "{{ 1.6 * line }}", fill: gold, solid: true}
  - {icon: ornament-knot, size: "{{ 3.1 * step }}", width: "{{ 3.1 * step }}", height: 1, fill: paper, colour: gold, solid: true}
