# A poster or a handout, which runs on over sheets. Values: see "Sets" in the manual's catalogue.
design: [194, 281]
with: {deep: "{{ item.colour | deepen }}", poster: "{{ letters < 1300 }}"}
split: true
pad: [2, 6]
gap: 5
column:
  - {repeat: true, use: band, height: 6, step: 14, line: 0.2, colour: "{{ deep | tint(0.6) }}"}
  - repeat: true
    gap: 2
    column:
      - {if: logo, align: center, column: [{use: crest, size: 16}]}
      - {if: event, text: "{{ event }}", style: label, size: 11, tracking: 0.14, lines: 2, align: center}
      - {if: item.name, text: "{{ item.name }}", style: serif, size: "{{ 46 if poster else 26 }}", min: 14, lines: 2, leading: 1, align: center, colour: "{{ deep }}"}
  - {if: item.image, image: "{{ item.image }}", grow: 1, min_height: 60, radius: 3}
  - if: not item.image and poster and (item.icon or initial)
    grow: 1
    min_height: 30
    pad: [0, 25]
    box: [{use: emblem, icon: "{{ item.icon }}", initial: "{{ initial }}", colour: "{{ deep }}", size: 72, step: 8}]
  - {if: item.text, text: "{{ item.text }}", style: running-text, size: "{{ 20 if letters < 400 else 15 if poster else 11.5 }}", leading: 1.32, align: "{{ 'auto' if letters < 400 else 'left' }}", pad: [0, 6], split: true}
  - {if: short_marks, use: marks, marks: "{{ short_marks }}", colour: "{{ deep }}", size: "{{ 24 if poster else 13 }}"}
  - {for: mark in long_marks, pad: [0, 6], split: true, column: [{use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}", size: "{{ 17 if poster else 11.5 }}"}]}
  - repeat: true
    grow: 0.001
    valign: bottom
    gap: 2
    column:
      - {if: item.serial, text: "№ {{ item.serial }}", style: name, size: 11, align: right}
      - {use: band, height: 6, step: 14, line: 0.2, colour: "{{ deep | tint(0.6) }}"}
