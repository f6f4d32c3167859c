# A squad in a tournament. Colours and emblems may repeat, so it has a number too.
takes: {squad: none, size: 9.5}
gap: 1.2u
valign: center
row:
  - width: 11.5
    height: 5.6
    fill: "{{ squad.colour | deepen }}"
    radius: 0.6
    pad: [0, 0.9, 0, 0.5]
    valign: center
    row:
      - {text: "{{ squad.number }}", style: name, size: 9.5, grow: 1, align: center, colour: paper}
      - {icon: "{{ squad.emblem }}", size: 4.2, colour: paper}
  - grow: 1
    column:
      - {text: "{{ squad.name }}", style: name, size: "{{ size }}", lines: 3, leading: 1.02}
      - {if: squad.player, text: "{{ squad.player }}", style: note, size: 8, lines: 2, leading: 1.05, hyphens: false}
