# The engraved edge of the blind deck's faces. It is alike on all sides and for all kinds, so a
# cut may be off, and an edge gives nothing away.
box:
  - {fill: mist, bleed: true, box: [{pattern: lattice, step: 1.5, line: 0.14, colour: engraving, bleed: true}]}
  - {pad: 3, box: [{box: [], fill: paper, radius: 2.2, stroke: "{{ 'engraving' if theme.low_ink else 'none' }}"}]}
