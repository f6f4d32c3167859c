takes: {heading: "", aside: "", secret: false}
fill: "{{ 'wine' if secret else 'navy' }}"
style: page-head
pad: [1.2, 2]
min_height: 7.5
gap: 1.5
valign: center
row:
  - {text: "{{ heading }}", style: serif, size: 11.5, lines: 1, colour: paper}
  - {text: "{{ aside }}", style: compact, min: tiny, lines: 2, leading: 1, grow: 1, hyphens: false, colour: paper}
  - {if: secret, icon: lock, size: 4, colour: paper}
