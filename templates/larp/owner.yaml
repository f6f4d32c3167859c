# Drawn over every card of the blind deck. Values: owner, extra, and days (none if the card is
# valid on every day).
design: [63, 88]
pad: [0, 5.2, 3.7, 5.2]
valign: bottom
column:
  - height: 6.4
    gap: 1
    valign: center
    row:
      - {text: "{{ owner }}", style: note, lines: 2, leading: 1, grow: 1, hyphens: false}
      - {if: days, use: only-days, count: "{{ days.count }}", numbers: "{{ days.numbers }}"}
