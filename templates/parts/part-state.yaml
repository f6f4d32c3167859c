# A frame's part: the faces that hit it, and boxes to tick when it is stunned or destroyed.
takes: {name: cabin, faces: [], stacked: false}
align: center
gap: 0.7
column:
  - if: stacked
    group:
      - {text: "{{ words.tabletop.parts[name] }}", style: name, size: 7.5, min: tiny, lines: 1, align: center}
      - {use: dice, faces: "{{ faces }}", size: "{{ min(3.8, 11 / max(1, faces | length) - 0.5) }}"}
  - gap: "{{ 0.7 if stacked else 1.2 }}"
    valign: center
    row:
      - if: not stacked
        group:
          - {text: "{{ words.tabletop.parts[name] }}", style: name, size: 7.5}
          - {use: dice, faces: "{{ faces }}", size: 3.8}
      - for: harm in ['stun', 'destroy']
        width: 5.6
        height: 5.6
        fill: paper
        stroke: "{{ harm }}"
        line: 0.35
        radius: 0.6
        box:
          - {icon: "{{ harm }}", size: 4, colour: "{{ theme.colours[harm] | tint(0.45) }}", solid: true}
