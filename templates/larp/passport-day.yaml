# A secret page, which runs on to another if it must. Values: day, cards.
design: [63.25, 94]
split: true
pad: [0, 0, 3.5, 0]
gap: 0.8
column:
  - {use: booklet-head, repeat: true, secret: true, heading: "{{ say('larp.day', n=day.number) }}", aside: "{{ day.label }}"}
  - {use: held-cards, cards: "{{ cards }}"}
  - {use: write-lines, repeat: true, grow: 1, min_height: 16.5, label: "{{ words.larp.passport.changes }}"}
