takes: {event: ""}
box:
  - {for: "side in ['left', 'right']", anchor: "{{ side }}", width: 0.2, height: 18, valign: spread, column: [{for: dash in range(7), box: [], width: 0.2, height: 1.4, fill: muted, solid: true}]}
  - pad: [2, 2.5]
    gap: 0.7
    valign: spread
    column:
      - {use: band, height: 3, step: 7, line: 0.13, colour: engraving}
      - {if: event | length < 60, text: "{{ event }}", style: serif, size: 10, lines: 1, leading: 1, min: tiny, align: center, colour: navy}
      - {if: event | length >= 60, text: "{{ event }}", style: name, size: 6.5, lines: 2, leading: 1, min: tiny, align: center, colour: navy}
      - {text: "{{ words.larp.chip.wrap }}", style: note, size: 6.5, lines: 1, align: center}
      - {use: band, height: 3, step: 7, line: 0.13, colour: engraving}
