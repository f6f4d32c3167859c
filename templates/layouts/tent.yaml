# One slope of a table tent; the other is the same. Values: see "Sets" in the manual's catalogue.
design: [95, 60]
gives_way: true
with: {deep: "{{ item.colour | deepen }}"}
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: [5, 6]
    gap: 1.5
    column:
      - grow: 1
        gap: 3
        row:
          - {if: item.image, image: "{{ item.image }}", backing: "{{ item.colour | deepen }}", width: 28, radius: 1.6}
          - {if: item.icon and not item.image and not piece.crowded, use: emblem, width: 28, icon: "{{ item.icon }}", colour: "{{ deep }}"}
          - grow: 1
            valign: center
            gap: 1.5
            column:
              - {text: "{{ item.name }}", style: serif, size: "{{ 21 if item.text or item.icon else 32 }}", min: 9, lines: 2, leading: 1, align: center, colour: "{{ deep }}"}
              - {if: item.text, text: "{{ item.text }}", style: card, size: 9.5, align: auto}
              - {for: mark in long_marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", align: center}
          - {if: logo, valign: center, column: [{use: crest, size: 11}]}
      - {if: short_marks, use: marks, marks: "{{ short_marks }}", colour: "{{ deep }}", size: 10}
      - {if: item.serial, text: "№ {{ item.serial }}", style: note, align: right}
