takes: {text: "", icon: none, colour: "#1f3a5f"}
fill: "{{ colour }}"
style: page-head
pad: [1.2, 2]
min_height: 9
gap: 2
align: center
valign: center
row:
  - {if: logo, use: crest, size: 7.5}
  - {if: icon, icon: "{{ icon }}", size: 7.5, colour: paper}
  - {text: "{{ text }}", style: label, size: 10, tracking: 0.08, lines: 2, colour: paper}
