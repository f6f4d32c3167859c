takes: {dice: [], size: 7}
gap: 0.2
row:
  - {for: die in dice, icon: "{{ die.icon }}", size: "{{ size }}", colour: "{{ die.colour }}", solid: true}
