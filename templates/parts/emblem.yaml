# An icon inside a rosette; with none, a name's first letter.
takes: {icon: none, initial: "", colour: "#1f3a5f", size: 28, step: 3.2}
box:
  - {pattern: rosette, step: "{{ step }}", line: "{{ (0.09 if theme.low_ink else 0.14) * (step / 3.2) ** 0.6 }}", colour: "{{ colour | tint(0.5) }}"}
  - {if: icon, icon: "{{ icon }}", scale: 0.58, colour: "{{ colour }}"}
  - {if: not icon, text: "{{ initial }}", style: serif, size: "{{ size }}", lines: 1, leading: 1, align: center, valign: center, colour: "{{ colour }}"}
