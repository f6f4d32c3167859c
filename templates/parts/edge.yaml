# The ornament that runs past the cut, all over a piece. It is alike on all sides and has no
# outline, so a cut may be off. "colour" is the piece's, and "pale" and "line" are tints to go with it.
takes: {colour: "#1f3a5f", pale: mist, line: engraving, studs: false}
fill: "{{ pale }}"
bleed: true
box:
  - {if: studs, pattern: studs, step: 4.2, line: 0.2, colour: "{{ line }}", bleed: true}
  - {if: not studs, pattern: lattice, step: 1.5, line: 0.14, colour: "{{ line }}", bleed: true}
