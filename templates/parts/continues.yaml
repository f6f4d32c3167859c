takes: {colour: navy}
align: center
valign: center
gap: 1.2
pad: 0.8
radius: 1.2
fill: "{{ theme.colours[colour] | default(colour) | tint(0.12) }}"
row:
  - {icon: continue, size: 3.8, colour: "{{ colour }}"}
  - {text: "{{ words.larp.continues }}", style: name, min: tiny, colour: "{{ colour }}"}
