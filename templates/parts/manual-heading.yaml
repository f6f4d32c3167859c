takes: {heading: "", aside: ""}
gap: 1u
valign: center
row:
  - {use: hazard, width: 6, height: 3.6, step: 2.6}
  - {text: "{{ heading }}", role: h2, style: block, size: 11, min: 11}
  - {box: [], role: decor, grow: 1, height: 0.4, fill: steel, solid: true}
  - {if: aside, text: "{{ aside }}", style: note}
