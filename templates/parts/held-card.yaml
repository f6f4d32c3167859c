takes: {name: "", kind: skill, icon: skill, copies: 1, small: false}
with: {size: "{{ 8 if small else 9.5 }}"}
pad: ["{{ 0.4 if small else 0.7 }}", 0.5]
gap: "{{ 0.8 if small else 1.6 }}"
valign: center
row:
  - {icon: "{{ icon }}", size: "{{ 3.8 if small else 5 }}", colour: "{{ kind }}"}
  - {text: "{{ name }}", style: name, size: "{{ size }}", min: 6.5, lines: 3, leading: 1, grow: 1}
  - {if: copies > 1, text: "×{{ copies }}", style: name, size: "{{ size }}", colour: wine}
  - {if: not small, text: "{{ words.larp.kinds[kind] }}", style: note}
