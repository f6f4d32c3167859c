# An icon inside the look's ornament; with none, a name's first letter.
takes: {icon: none, initial: "", colour: "#1f3a5f", size: 28, step: 3.2}
box:
  - {use: halo, step: "{{ step }}", colour: "{{ colour }}"}
  - {if: icon, icon: "{{ icon }}", scale: 0.58, colour: "{{ colour }}"}
  - {if: not icon, text: "{{ initial }}", style: serif, size: "{{ size }}", lines: 1, leading: 1, align: center, valign: center, colour: "{{ colour }}"}
