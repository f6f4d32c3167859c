# The corner that shows in a fanned hand: damage, or else an icon.
takes: {damage: 0, icon: none, colour: navy}
style: card-corner
width: 11
height: 11
box:
  - if: damage
    valign: center
    align: center
    gap: 0.2
    row:
      - {text: "{{ damage }}", style: serif, size: "{{ 21 if damage < 10 else 14 }}", lines: 1, leading: 1, colour: "{{ colour }}"}
      - {icon: damage, size: 4, colour: "{{ colour }}"}
  - {if: icon and not damage, icon: "{{ icon }}", size: 7.5, colour: "{{ colour }}"}
