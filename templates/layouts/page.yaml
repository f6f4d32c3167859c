# A poster, a handout or a rulebook, which runs on over sheets. Values: see "Sets" in the manual's
# catalogue. With no text it is a poster, and its emblem fills it.
design: [194, 281]
book: true
with:
  deep: "{{ item.colour | deepen }}"
  body: "{{ item.text | under(item.name) }}"
  brief: "{{ letters < 400 and item.text is not document }}"
  large: "{{ letters < 1300 and item.text is not document }}"
  emblem: "{{ not item.text and not item.image and letters < 1300 and (item.icon or initial) }}"
split: true
pad: [2, 6]
gap: 5
column:
  - {repeat: true, use: band, height: "{{ 6 if brief else 4 }}", step: 14, line: 0.2, colour: "{{ deep | tint(0.6) }}"}
  - keep: true
    gap: 2
    pad: ["{{ 10 if brief and item.text and not item.image else 0 }}", 0, 0, 0]
    column:
      - {if: logo, align: center, column: [{use: crest, size: 16}]}
      - {if: event, text: "{{ event }}", style: label, size: 11, tracking: 0.14, lines: 2, align: center}
      - {if: item.name, text: "{{ item.name }}", style: serif, size: "{{ 46 if brief else 28 }}", min: 14, lines: 2, leading: 1, align: center, colour: "{{ deep }}"}
      - {if: item.icon and item.text and not item.image, pad: [2, 0, 0, 0], icon: "{{ item.icon }}", size: "{{ 22 if brief else 11 }}", colour: "{{ deep }}"}
  - {if: item.image, image: "{{ item.image }}", backing: "{{ item.colour | deepen }}", grow: 1, min_height: 60, radius: 3}
  - if: emblem
    grow: 1
    min_height: 30
    pad: [0, 25]
    box: [{use: emblem, icon: "{{ item.icon }}", initial: "{{ initial }}", colour: "{{ deep }}", size: 72, step: 8}]
  - if: body
    text: "{{ body }}"
    style: running-text
    size: "{{ 20 if brief else 14 if large else 'book' }}"
    min: small-book
    leading: 1.36
    align: "{{ 'auto' if brief else 'left' }}"
    pad: [0, "{{ 6 if brief else 14 if large else 21 }}"]
    accent: "{{ deep }}"
    paragraphs: "{{ not brief }}"
    split: true
  - {if: short_marks, use: marks, marks: "{{ short_marks }}", colour: "{{ deep }}", size: "{{ 24 if large else 13 }}"}
  - {for: mark in long_marks, pad: [0, "{{ 6 if brief else 14 if large else 21 }}"], split: true, column: [{use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", size: "{{ 17 if brief else 14 if large else 11.5 }}"}]}
  - repeat: true
    grow: 0.001
    valign: bottom
    gap: 1.5
    column:
      - {if: item.serial, text: "№ {{ item.serial }}", style: name, size: 11, align: right}
      - folio: several
        gap: 4
        row:
          - {text: "{{ item.name }}{{ ' · ' if item.name and item.owner else '' }}{{ item.owner }}", style: note, size: 9, lines: 2, grow: 1}
          - {text: "{{ words.sheet.page }}", folio: several, style: note, size: 9, lines: 1, width: 50, align: right}
      - {use: band, height: "{{ 6 if brief else 4 }}", step: 14, line: 0.2, colour: "{{ deep | tint(0.6) }}"}
