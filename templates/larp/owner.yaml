# Drawn over every card of the blind deck. Values: owner, extra, and days (none if the card is
# valid on every day).
design: [63, 88]
pad: [19.4, 4.2, 3.7, 5.2]
box:
  - {text: "{{ owner }}", style: note, lines: 2, leading: 1, hyphens: false, width: "{{ piece.width - 10.4 }}", height: 6.4, valign: center, anchor: bottom-left}
  - {if: days, use: only-days, anchor: top-right, count: "{{ days.count }}", numbers: "{{ days.numbers }}"}
