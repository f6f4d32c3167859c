# A label for a prop or an envelope. Values: see "Sets" in the manual's catalogue.
design: [63, 38]
gives_way: true
with: {deep: "{{ item.colour | deepen }}"}
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: [4.2, 4.6]
    gap: 2
    row:
      - {if: item.image, image: "{{ item.image }}", width: 16, radius: 1.2}
      - {if: item.icon and not item.image and not piece.crowded, use: emblem, width: 16, icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - grow: 1
        valign: center
        gap: 0.8
        column:
          - {text: "{{ item.name }}", style: serif, size: "{{ 12.5 if letters else 17 }}", lines: "{{ 2 if letters else 3 }}", leading: 1, align: center, colour: "{{ deep }}"}
          - {if: item.text, text: "{{ item.text }}", style: compact, min: tiny, leading: 1.12, align: auto}
          - {for: mark in marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", align: center, size: 8}
          - {if: item.owner and item.owner != item.name, text: "{{ item.owner }}", style: note, lines: 2, align: center}
          - {if: item.serial, text: "№ {{ item.serial }}", style: note, lines: 1, align: center}
