# The edge of a set's pieces, in their colour.
takes: {colour: "#1f3a5f"}
box:
  - {use: edge, colour: "{{ colour | deepen }}", pale: "{{ colour | tint(0.14) }}", line: "{{ colour | deepen | tint(0.5) }}"}
  - {pad: 3, box: [{box: [], style: card-panel}]}
