# Drawn over each numbered copy of a card. Values: serial, colour.
design: [63, 88]
pad: [4, 5, 3.8, 5]
box:
  - {text: "№ {{ serial }}", style: name, size: 7.5, lines: 1, leading: 1, anchor: bottom-right, fill: paper, pad: [0.2, 0.5], at: [0.5, 0.2], colour: "{{ colour | deepen }}"}
