# Values: token, and squad (none for the first player's marker).
design: [38, 38]
with: {colour: "{{ (squad.colour if squad else theme.colours.steel) | deepen }}"}
box:
  - {use: manual-ground}
  - width: 33
    height: 33
    fill: paper
    chamfer: 3.5
    clip: true
    box:
      - column:
          - {use: hazard, height: 2.6, step: 4}
          - {icon: "{{ token.icon }}", grow: 1, scale: 0.9, colour: "{{ colour }}"}
          - {text: "{{ token.name }}", style: block, size: 8, min: tiny, lines: 2, height: 8.5, pad: [0, 3], align: center, valign: center, fill: "{{ colour }}", edges: top, colour: paper}
      - {if: squad, icon: "{{ squad.emblem }}", size: 5, at: [1.4, 3.8], colour: "{{ colour }}"}
