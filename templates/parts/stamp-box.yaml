takes: {label: "", tall: 17}
min_height: "{{ tall }}"
stroke: wine
line: 0.35
radius: 1.2
pad: [1.2, 1.5]
box:
  - {text: "{{ label }}", style: label, size: 6.5, colour: wine}
  - {icon: stamp, size: 5, anchor: bottom-right, colour: "{{ theme.colours.wine | tint(0.35) }}", solid: true}
