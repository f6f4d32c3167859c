takes: {day: 1, cards: none, small: false}
stroke: navy
line: "{{ 0.18 if small else 0.35 }}"
radius: "{{ 0.6 if small else 1.2 }}"
pad: "{{ 0.5 if small else 1.3 }}"
gap: "{{ 0 if small else 0.6 }}"
column:
  - height: "{{ 4.4 if small else 10 }}"
    align: center
    valign: center
    gap: 0.8
    row:
      - {if: not small, icon: cards, size: 5, colour: wine}
      - {text: "{{ cards }}", style: serif, size: "{{ 11 if small else 22 }}", lines: 1, leading: 1, colour: navy, width: "{{ 5 if cards is none else none }}"}
  - {text: "{{ day if small else say('larp.day', n=day) }}", style: label, lines: 1, align: center, colour: navy}
