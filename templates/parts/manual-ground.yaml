# The studded plate behind the tabletop's cards. It is alike on all sides, so a cut may be off.
fill: plate
bleed: true
box:
  - {pattern: studs, step: 4.2, line: 0.2, colour: stud, bleed: true}
