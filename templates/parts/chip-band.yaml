takes: {event: ""}
pad: [0, 0]
box:
  - {box: [], width: 0.15, anchor: left, height: 20, fill: muted, solid: true}
  - {box: [], width: 0.15, anchor: right, height: 20, fill: muted, solid: true}
  - pad: [2, 2.5]
    gap: 0.7
    valign: spread
    column:
      - {pattern: guilloche, height: 3, step: 7, line: 0.13, colour: engraving}
      - {text: "{{ event }}", style: serif, size: lead, lines: 1, min: tiny, align: center, colour: navy}
      - {text: "{{ words.larp.chip.wrap }}", style: note, size: 6.5, lines: 1, align: center}
      - {pattern: guilloche, height: 3, step: 7, line: 0.13, colour: engraving}
