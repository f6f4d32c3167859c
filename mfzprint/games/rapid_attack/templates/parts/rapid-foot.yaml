text: "{{ words.rapid.unofficial }}"
style: note
size: 6.5
pad: [1, 0, 0, 0]
edges: top
stroke: hairline
line: 0.2
