# The edge of the blind deck's faces. It is alike for all kinds, so that it gives nothing away.
box:
  - {use: edge, colour: "{{ theme.colours.back }}"}
  - {pad: 3, box: [{box: [], style: card-panel}]}
