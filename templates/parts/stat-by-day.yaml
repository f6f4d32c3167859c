# In place of "stat", for one that changes: each of its values in turn.
takes: {label: "", icon: dodge, course: ""}
stroke: navy
line: 0.35
radius: 1.2
pad: [1.3, 0.6]
gap: 0.6
column:
  - height: 10
    valign: center
    column:
      - {icon: "{{ icon }}", size: 4, colour: wine}
      - {text: "{{ course if course | length < 16 else words.larp.passport.varies }}", style: serif, size: 14, min: tiny, lines: 1, leading: 1.1, align: center, colour: navy}
  - {text: "{{ label }}", style: label, lines: 1, align: center, colour: navy}
