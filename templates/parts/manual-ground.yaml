# The studded plate behind the tabletop's cards.
box:
  - {use: edge, studs: true, colour: "{{ theme.colours.steel }}", pale: "{{ theme.colours.stud | tint(0.75) }}", line: "{{ theme.colours.steel | tint(0.4) }}"}
