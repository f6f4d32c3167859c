# The inside of a letter, which runs on over sheets. Values: see "Sets" in the manual's catalogue.
design: [174, 185]
with: {deep: "{{ item.colour | deepen }}", body: "{{ item.text | under(item.name) }}"}
book: true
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
  - {if: item.image, image: "{{ item.image }}", backing: "{{ item.colour | deepen }}", height: 55, radius: 2}
  - if: body
    text: "{{ body }}"
    style: running-text
    size: "{{ 'book' if letters < 2000 else 'small-book' }}"
    min: 9.5
    leading: 1.32
    pad: [1, "{{ 14 if letters < 2000 else 6 }}", 0, "{{ 14 if letters < 2000 else 6 }}"]
    accent: "{{ deep }}"
    paragraphs: true
    split: true
  - {for: mark in marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", size: 11}
  - repeat: true
    grow: 1
    valign: bottom
    column:
      - {text: "{{ words.sets.folding }}{{ ' № ' if item.serial else '' }}{{ item.serial }}", style: note, align: center}
      - {text: "{{ words.sheet.page }}", folio: several, style: note, lines: 1, align: center}
