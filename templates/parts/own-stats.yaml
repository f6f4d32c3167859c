# An event's own stats, in boxes.
takes: {stats: []}
gap: 0.8
column:
  - for: some in stats | batch(2 if stats | length == 4 else 3)
    gap: 0.8
    row:
      - {for: stat in some, use: small-stat, grow: 1, icon: "{{ stat.icon }}", label: "{{ stat.name }}", value: "{{ stat.course if stat.course | length < 16 else words.larp.passport.varies }}"}
