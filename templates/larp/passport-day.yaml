# A secret page, which runs on to another if it must. Values: day, cards; stats, which has
# today's value of each that changes or has a track.
design: [63.25, 94]
split: true
pad: [0, 0, 3.5, 0]
gap: 0.8
column:
  - {use: booklet-head, repeat: true, secret: true, heading: "{{ say('larp.day', n=day.number) }}", aside: "{{ day.label }}"}
  - {for: stat in stats, use: day-stat, name: "{{ stat.name }}", icon: "{{ stat.icon }}", value: "{{ stat.value }}", track: "{{ stat.track }}"}
  - {use: held-cards, cards: "{{ cards }}"}
  - {use: write-lines, repeat: true, grow: 1, min_height: "{{ 10.5 if stats or cards | length > 8 else 16.5 }}", label: "{{ words.larp.passport.changes }}"}
