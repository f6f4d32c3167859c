# Page 8. Values: event, rules, steps.
design: [63.25, 94]
gap: 0.9
valign: spread
column:
  - {use: booklet-head, heading: "{{ words.larp.passport.turn }}"}
  - {text: "{{ words.larp.passport.first }}", style: compact, italic: true, colour: wine}
  - for: step in steps
    use: point
    number: "{{ loop.index }}"
    round: true
    colour: navy
    text: "{{ step }}"
  - {text: "{{ words.larp.passport.house }}", style: note, size: 6.5}
  - {use: band, height: 2.8, step: 7, line: 0.13, colour: engraving}
