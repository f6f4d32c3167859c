# A set's card. Values: see "Sets" in the manual's catalogue. The ornament gives way to a long text,
# and a longer one still goes on to another card.
design: [63, 88]
gives_way: true
with:
  deep: "{{ item.colour | deepen }}"
  roomy: "{{ not piece.crowded }}"
  brief: "{{ letters < 150 }}"
  small: "{{ piece.scale < 0.8 and letters < 240 }}"  # a small card needs its text drawn larger
split: true
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: [4.2, 4.2, 7, 4.2]
    gap: 1.4
    split: true
    column:
      - if: item.name
        use: set-head
        repeat: true
        name: "{{ item.name }}"
        kind: "{{ set if roomy else '' }}"
        icon: "{{ item.icon }}"
        colour: "{{ deep }}"
      - {if: item.image, image: "{{ item.image }}", grow: 1, min_height: 20, radius: 1.4}
      - if: not item.image and roomy and (item.icon or initial)
        grow: 1
        min_height: 18
        pad: [0, 6]
        box: [{use: emblem, icon: "{{ item.icon }}", initial: "{{ initial }}", colour: "{{ deep }}", size: "{{ 40 if brief else 22 }}"}]
      - {if: short_marks, use: marks, marks: "{{ short_marks }}", colour: "{{ deep }}", size: "{{ 11.5 if small else 10 if brief else 8.5 }}"}
      - if: item.text and not item.name
        text: "{{ item.text }}"
        style: running-text
        size: "{{ 14 if brief else 9 }}"
        min: 6.5
        bold: "{{ brief }}"
        leading: 1.18
        align: "{{ 'auto' if brief else 'left' }}"
        valign: center
        grow: 1
        pad: 1
        split: true
      - if: item.text and item.name
        text: "{{ item.text }}"
        style: card
        size: "{{ 11.5 if small else 10.5 if brief else 9 }}"
        min: 6.5
        align: auto
        pad: [0, 0.6]
        split: true
      - {for: mark in long_marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", size: "{{ 11.5 if small else 9.5 if brief else 9 }}"}
