# Drawn over each card of a text that takes several. Values: part, parts.
design: [63, 88]
pad: [4, 5, 3.8, 5]
box:
  - {text: "{{ part }} / {{ parts }}", style: name, size: 7.5, lines: 1, leading: 1, anchor: bottom-left}
