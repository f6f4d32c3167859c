# Rapid Attack's masthead: a plate, and one die of each colour.
takes: {heading: "", icon: frame}
role: masthead
gap: 1u
column:
  - height: 17
    fill: steel
    chamfer: 3.5
    clip: true
    pad: [0, 4u, 0, 3u]
    gap: 2u
    row:
      - {valign: center, column: [{use: crest, icon: "{{ icon }}", size: 12, colour: hazard}]}
      - grow: 1
        valign: center
        gap: 0.5
        column:
          - {text: "{{ heading }}", role: h1, style: block, size: display, lines: 1, colour: paper}
          - {text: "{{ words.rapid['kicker-in-full'] }}", style: label, colour: hazard, lines: 1, tracking: 0.08}
      - {text: "{{ title }}", style: block, min: tiny, width: 62, lines: 3, align: right, valign: center, colour: paper}
  - role: decor
    gap: 1
    valign: center
    row:
      - {use: hazard, grow: 1, height: 2.6, step: 5}
      - {icon: d6-any, size: 5.4, colour: die-white}
      - {icon: d6-defence, size: 5.4, colour: die-blue}
      - {icon: d6-movement, size: 5.4, colour: die-green}
      - {icon: d6-spotting, size: 5.4, colour: die-yellow, solid: true}
      - {icon: d6-direct, size: 5.4, colour: die-red}
      - {icon: d8-rocket, size: 5.4, colour: die-red}
      - {use: hazard, width: 8, height: 2.6, step: 5}
