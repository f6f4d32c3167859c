# Value: hit_on. A frame's card to fill in by hand, for the spare places of a sheet.
design: [63, 88]
pad: 3
box:
  - stroke: hairline
    line: 0.3
    chamfer: 4
    pad: [1, 3, 3, 3]
    gap: 1
    column:
      - {use: write-lines, height: 12, label: "{{ words.tabletop.blank.name }}"}
      - {use: part-state, name: cabin, faces: "{{ hit_on.cabin }}"}
      - grow: 1
        gap: 0.5
        row:
          - {use: arm, side: left, faces: "{{ hit_on.left }}"}
          - {icon: frame-rear, grow: 1, colour: stud, solid: true}
          - {use: arm, side: right, faces: "{{ hit_on.right }}"}
      - {use: part-state, name: chassis, faces: "{{ hit_on.chassis }}"}
      - {use: write-lines, height: 23, label: "{{ words.tabletop.blank.weapons }}"}
