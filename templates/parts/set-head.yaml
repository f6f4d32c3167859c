takes: {name: "", kind: "", icon: none, colour: "#1f3a5f"}
fill: "{{ colour }}"
radius: 1.6
pad: [1.2, 1.8, 1.2, "{{ 1.2 if icon else 2 }}"]
min_height: 8
gap: 2
valign: center
row:
  - {if: icon, width: "{{ 11 if kind else 7 }}", height: "{{ 11 if kind else 7 }}", fill: paper, radius: 1.4, box: [{icon: "{{ icon }}", scale: 0.72, colour: "{{ colour }}"}]}
  - grow: 1
    gap: 0.3
    column:
      - {text: "{{ name }}", style: serif, size: 12, lines: "{{ 2 if name | length < 45 else 4 }}", leading: 1, colour: paper}
      - {if: kind, text: "{{ kind }}", style: label, size: 6.5, lines: 2, colour: paper}
