# The tabletop game's masthead: a long brick.
takes: {heading: "", icon: frame}
role: masthead
column:
  - role: decor
    height: 1.8
    gap: 5
    pad: [0, 6]
    align: spread
    row:
      - {for: n in range(12), box: [], width: 9, fill: steel}
  - height: 16
    fill: steel
    pad: [0, 0, 0, 3u]
    gap: 2u
    row:
      - {valign: center, column: [{use: crest, icon: "{{ icon }}", size: 12, colour: hazard}]}
      - grow: 1
        valign: center
        gap: 0.4
        column:
          - {text: "{{ heading }}", role: h1, style: block, size: display, lines: 1, colour: paper}
          - {text: "{{ words.tabletop.game }}", style: label, colour: hazard, lines: 1, tracking: 0.1}
      - {text: "{{ title }}", style: block, width: 52, lines: 3, align: right, valign: center, colour: paper}
      - {use: hazard, width: 20, step: 8}
