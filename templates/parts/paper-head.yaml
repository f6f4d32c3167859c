# The LARP's masthead: a letterhead between guilloche bands.
takes: {heading: "", above: "", aside: ""}
role: masthead
gap: 1.2
column:
  - {use: band, height: 3.4, step: 9, line: 0.14, colour: engraving}
  - gap: 2u
    valign: center
    row:
      - {use: crest, icon: seal, size: 12.5, colour: navy}
      - grow: 1
        gap: 0.5
        column:
          - {if: above, text: "{{ above }}", style: label, size: 8, lines: 2, tracking: 0.14, colour: wine}
          - {text: "{{ heading }}", role: h1, style: serif, size: display, lines: 1, colour: navy}
      - {if: aside, text: "{{ aside }}", style: label, size: 8, tracking: 0.12, colour: wine, stroke: wine, line: 0.45, radius: 1, pad: [1.6, 2.5]}
  - {use: double-rule}
