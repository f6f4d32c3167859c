# Values: event, mornings.
with: {w: "{{ words.larp.register }}"}
split: true
gap: 3u
column:
  - {use: register-head, repeat: true, heading: "{{ w.mornings }}", event: "{{ event.name }}"}
  - for: morning in mornings
    columns: [4, 2fr, 5fr, 2fr]
    split: true
    rule: hairline
    table:
      - {repeat: true, pad: [0, 0, 1, 0], column: [{use: day-heading, day: "{{ morning.day }}"}]}
      - {if: morning.rows, use: head-row, repeat: true, heads: ["", "{{ w.character }}", "{{ words.handout.out }}", "{{ words.handout.back }}"]}
      - {if: not morning.rows, text: "{{ w.unchanged }}", style: compact, pad: 1u}
      - for: row in morning.rows
        pad: [1.1, 1u]
        gap: 1u
        row:
          - {use: tick-box}
          - {text: "{{ row.name }}", style: name, leading: 1.22}
          - column:
              - {text: "{{ row.hand_out }}", style: compact, hyphens: false}
              - {if: row.stats, text: "{{ row.stats }}", style: compact, italic: true, hyphens: false}
          - {text: "{{ row.take_back }}", style: compact, hyphens: false, colour: wine}
