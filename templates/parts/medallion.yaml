# A card's icon inside a rosette.
takes: {icon: skill, colour: navy}
box:
  - {pattern: rosette, step: 3.2, line: "{{ 0.09 if theme.low_ink else 0.14 }}", colour: "{{ theme.colours[colour] | tint(0.5) }}"}
  - {icon: "{{ icon }}", scale: 0.6, colour: "{{ colour }}"}
