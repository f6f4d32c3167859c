# A card's icon inside the look's ornament.
takes: {icon: skill, colour: navy}
box:
  - {use: halo, colour: "{{ theme.colours[colour] | default(colour) }}"}
  - {icon: "{{ icon }}", scale: 0.6, colour: "{{ colour }}"}
