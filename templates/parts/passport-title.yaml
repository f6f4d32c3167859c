takes: {event: ""}
gap: 0.9
column:
  - {use: band, height: 2.8, step: 7, line: 0.13, colour: engraving}
  - fill: navy
    style: page-head
    pad: [1.3, 2]
    gap: 2
    valign: center
    row:
      - {use: crest, icon: seal, size: 9, colour: paper}
      - grow: 1
        gap: 0.3
        column:
          - {text: "{{ event }}", style: serif, size: 12, lines: "{{ 1 if event | length < 32 else 3 if event | length > 60 else 2 }}", min: 6.5, colour: paper}
          - {text: "{{ words.larp.passport.title }}", style: label, tracking: 0.12, lines: 1, colour: paper}
