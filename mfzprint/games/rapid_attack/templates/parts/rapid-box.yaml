# A box to strike off.
takes: {size: 4, colour: ink}
box: []
width: "{{ size }}"
height: "{{ size }}"
fill: paper
stroke: "{{ colour }}"
line: 0.3
