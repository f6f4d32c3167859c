# One item of a list, behind an icon or a number.
takes: {text: "", icon: none, number: none, colour: ink, round: false, hyphens: true}
role: item
gap: 1u
row:
  - {if: icon, icon: "{{ icon }}", size: 4.4, valign: top, colour: "{{ colour }}"}
  - {if: number, use: number, value: "{{ number }}", colour: "{{ colour }}", round: "{{ round }}"}
  - {text: "{{ text }}", style: compact, grow: 1, hyphens: "{{ hyphens }}", pad: [0.25, 0, 0, 0]}
