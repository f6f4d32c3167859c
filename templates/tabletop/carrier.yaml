# Who carries a weapon; drawn over weapon.yaml. Values: squad, frame (a name), slot.
design: [63, 88]
pad: 3
box:
  - anchor: bottom
    width: "{{ piece.width - 6 }}"
    height: 16
    chamfer: 4
    clip: true
    valign: bottom
    column:
      - height: 8
        edges: top
        fill: "{{ squad.colour | deepen }}"
        pad: [0, 2, 0, 4]
        gap: 1.3
        valign: center
        row:
          - {icon: "{{ squad.emblem }}", size: 4.2, colour: paper}
          - {text: "{{ frame }}", style: name, min: tiny, lines: 2, leading: 1, grow: 1, colour: paper}
          - {text: "{{ words.tabletop.slots[slot] }}", style: note, colour: paper}
