takes: {harm: stun}
width: 6
height: 6
fill: paper
stroke: "{{ harm }}"
line: 0.35
radius: 0.6
box:
  - {icon: "{{ harm }}", size: 4.4, colour: "{{ theme.colours[harm] | tint(0.5) }}", solid: true}
