# A secret page, which runs on to another if it must. Values: day, cards.
design: [63.25, 94]
split: true
pad: [0, 0, 3.5, 0]
gap: 0.8
column:
  - {use: booklet-head, repeat: true, secret: true, heading: "{{ say('larp.day', n=day.number) }}", aside: "{{ day.label }}"}
  - if: cards | length <= 10
    split: true
    rule: hairline
    column:
      - {for: card in cards, use: held-card, name: "{{ card.name }}", kind: "{{ card.kind }}", icon: "{{ card.icon }}", copies: "{{ card.copies }}"}
  - if: cards | length > 10
    split: true
    columns: 2
    gap: 0.3
    rule: hairline
    grid:
      - {for: card in cards, use: held-card, small: true, name: "{{ card.name }}", kind: "{{ card.kind }}", icon: "{{ card.icon }}", copies: "{{ card.copies }}"}
  - {use: write-lines, repeat: true, grow: 1, min_height: 16.5, label: "{{ words.larp.passport.changes }}"}
