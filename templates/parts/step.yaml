# A step of the LARP's turn, as a box of the flow chart.
takes: {number: 1, text: "", ends: false}
role: step
stroke: "{{ 'wine' if ends else 'navy' }}"
line: 0.35
radius: 1.5
pad: 1.7
valign: center
column:
  - {use: point, number: "{{ number }}", round: true, hyphens: false, colour: "{{ 'wine' if ends else 'navy' }}", text: "{{ text }}"}
