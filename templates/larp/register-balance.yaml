# Values: event, days.
with: {w: "{{ words.larp.register }}"}
split: true
gap: 2u
column:
  - {use: register-head, repeat: true, heading: "{{ w.balance }}", event: "{{ event.name }}"}
  - {text: "{{ w['by-name' if days[0].by_name else 'by-accuracy'] }}", style: compact, repeat: true}
  - for: each in days
    split: true
    gap: 1
    column:
      - {use: day-heading, repeat: true, day: "{{ each.day }}"}
      - {if: each.sample, text: "{{ each.sample }}", style: note, size: 8}
      - for: table in each.tables
        columns: [1fr, 12, 12, "{{ min(16, 118 / (table.columns | length)) }}"]
        split: true
        rule: hairline
        table:
          - repeat: true
            fill: navy
            pad: [1.2, 0]
            valign: center
            row:
              - {text: "{{ w.target }}", style: label, colour: paper, pad: [0, 1u]}
              - {text: "{{ w.columns.dodge }}", style: label, colour: paper, align: center}
              - {text: "{{ w.columns.deck }}", style: label, colour: paper, align: center}
              - {for: column in table.columns, text: "{{ loop.index if each.by_name else say('larp.register.accuracy', n=column.accuracy) }}", style: name, size: 7.5, colour: paper, align: center}
          - for: row in table.rows
            row:
              - {text: "{{ loop.index if each.by_name else '' }}{{ '. ' if each.by_name else '' }}{{ row.names }}", style: compact, size: 8, pad: [0.7, 1u], valign: center, hyphens: false}
              - {text: "{{ row.dodge }}", style: name, align: center, valign: center}
              - {text: "{{ row.deck }}", style: name, align: center, valign: center}
              - {for: cell in row.cells, use: miss-chance, percent: "{{ cell }}"}
      - {for: one in each.outliers, use: point, icon: warning, colour: wine, text: "{{ one.text }}"}
      - {if: not each.outliers, text: "{{ w['no-outliers'] }}", style: note, size: 8}
