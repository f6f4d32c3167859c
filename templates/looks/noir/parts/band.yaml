# A strip of film.
takes: {colour: engraving, step: 9, line: 0.14}
role: decor
fill: ink
clip: true
box:
  - {box: [], height: 0, edges: bottom, stroke: "{{ 'ink' if theme.low_ink else 'paper' }}", line: "{{ step / 7 }}", dash: ["{{ step / 5 }}", "{{ step / 6 }}"]}
