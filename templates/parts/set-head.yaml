takes: {name: "", kind: "", icon: none, colour: "#1f3a5f"}
style: card-head
fill: "{{ colour }}"
min_height: 8
gap: 2
valign: center
row:
  - {if: icon, style: card-corner, width: "{{ 11 if kind else 7 }}", height: "{{ 11 if kind else 7 }}", box: [{icon: "{{ icon }}", scale: 0.7, colour: "{{ colour }}"}]}
  - grow: 1
    gap: 0.3
    pad: [0, 0, 0, "{{ 0 if icon else 0.8 }}"]
    column:
      - {text: "{{ name }}", style: serif, size: 12, lines: "{{ 2 if name | length < 45 else 4 }}", leading: 1, colour: paper}
      - {if: kind, text: "{{ kind }}", style: card-kind, lines: 2, colour: paper}
