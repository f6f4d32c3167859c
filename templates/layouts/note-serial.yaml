# Drawn over each numbered banknote. Values: serial, colour.
design: [120, 60]
pad: [8.8, 6]
box:
  - {text: "{{ serial }}", style: name, size: 9, tracking: 0.08, lines: 1, leading: 1, anchor: top-left, colour: wine}
  - {text: "{{ serial }}", style: name, size: 9, tracking: 0.08, lines: 1, leading: 1, anchor: bottom-right, colour: wine}
