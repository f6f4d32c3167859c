# A measured length on a plan: a line between two ticks, with its label in the middle.
takes: {length: 20, label: "", upright: false, breadth: 4}
width: "{{ breadth if upright else length }}"
height: "{{ length if upright else breadth }}"
box:
  - {box: [], width: "{{ 0.2 if upright else length }}", height: "{{ length if upright else 0.2 }}", fill: steel, solid: true}
  - {for: "end in ['top', 'bottom'] if upright else ['left', 'right']", box: [], anchor: "{{ end }}", width: "{{ 2.4 if upright else 0.25 }}", height: "{{ 0.25 if upright else 2.4 }}", fill: steel, solid: true}
  - {text: "{{ label }}", anchor: center, style: name, size: 8.5, lines: 1, pad: [0.3, 0.7], fill: paper, radius: 0.5}
