takes: {name: "", kind: skill, icon: skill, copies: 1, small: false}
with: {size: "{{ 8 if small else 9.5 }}"}
pad: ["{{ 0.3 if small else 0.45 }}", 0.5]
gap: "{{ 0.8 if small else 1.6 }}"
valign: center
row:
  - {icon: "{{ icon }}", size: "{{ 3.8 if small else 5 }}", colour: "{{ kind }}"}
  - grow: 1
    column:
      - {text: "{{ name }}", style: name, size: "{{ size }}", min: 6.5, lines: 3, leading: 1}
      - {if: not small, text: "{{ words.larp.kinds[kind] }}", style: note, size: tiny, leading: 1}
  - {if: copies > 1, text: "×{{ copies }}", style: name, size: "{{ size }}", colour: wine}
