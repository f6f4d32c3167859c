# A frame's arm: its side, the faces that hit it, boxes for its harm, and the weapon that it holds.
takes: {side: left, faces: [], icon: none}
width: 13
gap: 0.6
column:
  - {text: "{{ words.tabletop.parts[side] }}", style: name, size: 7.5, min: tiny, lines: 1, align: center}
  - {align: center, column: [{use: hit-faces, faces: "{{ faces }}"}]}
  - {gap: 1, row: [{for: "harm in ['stun', 'destroy']", use: harm-box, harm: "{{ harm }}"}]}
  - if: icon
    grow: 1
    min_height: 5
    fill: caution
    chamfer: 1.5
    box:
      - {icon: "{{ icon }}", scale: 0.9, colour: steel}
      - {use: side, side: "{{ side }}", anchor: top-left, at: [0.4, 0.4]}
