# The stats that change, with a column for each day; for a long event, a line for each stat.
takes: {stats: [], count: 1}
split: true
rule: hairline
column:
  - if: count <= 6
    pad: [0, 0.5, 0.4, 0.5]
    row:
      - {text: "{{ words.larp.passport.day }}", style: label, size: 6.5, width: 23}
      - {for: "day in range(1, count + 1)", text: "{{ day }}", style: label, grow: 1, align: center, colour: navy}
  - for: stat in stats
    pad: 0.5
    valign: center
    row:
      - {width: 23, gap: 0.8, valign: center, row: [{if: stat.icon, icon: "{{ stat.icon }}", size: 3.6, colour: wine}, {text: "{{ stat.name }}", style: name, size: 8, min: tiny, lines: 2, leading: 1, grow: 1}]}
      - {if: count <= 6, for: value in stat.days, text: "{{ value }}", style: serif, size: 11, lines: 1, leading: 1, grow: 1, align: center, colour: navy}
      - {if: count > 6, text: "{{ join(stat.days, ' / ') }}", style: compact, size: 8, grow: 1}
