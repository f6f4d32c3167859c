# A set's badge. Values: see "Sets" in the manual's catalogue.
design: [86, 54]
with: {deep: "{{ item.colour | deepen }}"}
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: 4.4
    gap: 1.4
    column:
      - {use: badge-band, text: "{{ event or set }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - grow: 1
        gap: 2.5
        row:
          - {if: item.image, image: "{{ item.image }}", width: 22, radius: 1.4}
          - grow: 1
            valign: center
            gap: 1
            column:
              - {text: "{{ item.name }}", style: serif, size: "{{ 17 if item.text or long_marks or item.image else 24 }}", min: 9, lines: 2, leading: 1, align: center, colour: "{{ deep }}"}
              - {if: item.text, text: "{{ item.text }}", style: card, min: tiny, align: auto}
              - {for: mark in long_marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}"}
      - {if: short_marks, use: marks, marks: "{{ short_marks }}", colour: "{{ deep }}"}
      - {if: item.serial, text: "№ {{ item.serial }}", style: note, align: right}
