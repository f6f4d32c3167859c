# Who holds the money at the start. Values: event, tables.
with: {w: "{{ words.larp.register }}"}
split: true
gap: 3u
column:
  - {use: register-head, repeat: true, heading: "{{ w.ledger }}", event: "{{ event.name }}"}
  - for: table in tables
    columns: [48, 1fr]
    split: true
    rule: hairline
    table:
      - repeat: true
        fill: navy
        pad: [1.2, 1u]
        gap: 1u
        valign: center
        row:
          - {text: "{{ w.character }}", style: label, colour: paper}
          - {for: coin in table.coins, text: "{{ coin.name }}{{ ' · ' if coin.value else '' }}{{ coin.value or '' }}", style: label, colour: paper}
          - {text: "{{ w.worth }}", style: label, colour: paper, align: right}
      - for: row in table.rows
        pad: [0.9, 1u]
        gap: 1u
        fill: "{{ 'mist' if row.is_sum else 'none' }}"
        row:
          - {text: "{{ row.name }}", style: name, leading: 1.22}
          - for: cell in row.cells
            gap: 1.5
            row:
              - {text: "{{ cell.count or '—' }}", style: name, leading: 1.22}
              - {if: cell.serials, text: "{{ cell.serials }}", style: compact, grow: 1, hyphens: false}
          - {text: "{{ row.total }}", style: name, leading: 1.22, align: right}
