# Values: token, and squad (none for the first player's marker).
design: [25, 25]
with: {colour: "{{ (squad.colour if squad else theme.colours.steel) | deepen }}"}
box:
  - {use: manual-ground}
  - width: 21.6
    height: 21.6
    fill: paper
    chamfer: 2.4
    clip: true
    box:
      - column:
          - {use: hazard, height: 1.8, step: 3}
          - {icon: "{{ token.icon }}", grow: 1, scale: 0.9, colour: "{{ colour }}", pad: [0, 0, 0, "{{ 2.5 if squad else 0 }}"]}
          - {text: "{{ token.name }}", style: name, size: 7.5, min: tiny, lines: 3, leading: 0.95, min_height: 5.4, pad: [0.4, 1.2], align: center, valign: center, fill: "{{ colour }}", edges: top, colour: paper}
      - {if: squad, icon: "{{ squad.emblem }}", size: 4, at: [0.8, 2.6], colour: "{{ colour }}"}
