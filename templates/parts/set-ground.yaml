# The engraved edge of a set's pieces, in their colour. It is wide, so that a cut may be off.
takes: {colour: "#1f3a5f"}
box:
  - {fill: "{{ colour | tint(0.14) }}", bleed: true, box: [{pattern: lattice, step: 1.5, line: 0.14, colour: "{{ colour | deepen | tint(0.5) }}", bleed: true}]}
  - {pad: 3, box: [{box: [], fill: paper, radius: 2.2, stroke: "{{ colour | deepen | tint(0.5) if theme.low_ink else 'none' }}"}]}
