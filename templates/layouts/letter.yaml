# The inside of a letter, which runs on over sheets. Values: see "Sets" in the manual's catalogue.
design: [174, 185]
with: {deep: "{{ item.colour | deepen }}"}
split: true
gap: 3
column:
  - repeat: true
    gap: 1
    column:
      - gap: 3
        valign: bottom
        row:
          - {if: item.icon, icon: "{{ item.icon }}", size: 8, colour: "{{ deep }}"}
          - {text: "{{ item.name }}", style: serif, size: 17, lines: 2, grow: 3, colour: "{{ deep }}"}
          - {text: "{{ event }}", style: label, lines: 2, grow: 2, align: right}
          - {if: logo, use: crest, size: 10}
      - {use: band, height: 2.6, step: 8, line: 0.13, colour: "{{ deep | tint(0.5) }}"}
  - {if: item.image, image: "{{ item.image }}", height: 55, radius: 2}
  - {if: item.text, text: "{{ item.text }}", style: running-text, size: "{{ 12.5 if letters < 1500 else 10.5 }}", min: 10.5, leading: 1.3, split: true}
  - {for: mark in marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", size: 11}
  - repeat: true
    grow: 1
    valign: bottom
    column:
      - {text: "{{ words.sets.folding }}{{ ' № ' if item.serial else '' }}{{ item.serial }}", style: note, align: center}
