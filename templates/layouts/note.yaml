# A banknote. Values: see "Sets" in the manual's catalogue. Its corners are left free for the serial.
design: [120, 60]
with: {deep: "{{ item.colour | deepen }}", line: "{{ deep | tint(0.55) }}"}
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: [4.6, 5.5]
    gap: 1
    column:
      - {use: band, height: 3.6, step: 9, line: 0.15, colour: "{{ line }}"}
      - grow: 1
        gap: 3
        row:
          - width: 33
            pad: [3.5, 0, 0.5, 0]
            box:
              - {if: item.image, image: "{{ item.image }}", backing: "{{ item.colour | deepen }}", radius: 2}
              - {if: not item.image, use: emblem, icon: "{{ item.icon }}", initial: "{{ initial }}", colour: "{{ deep }}", size: 36}
          - grow: 1
            valign: center
            gap: 1
            pad: [3, 0]
            column:
              - {if: logo, align: center, column: [{use: crest, size: 7}]}
              - {if: event, text: "{{ event }}", style: label, tracking: 0.1, lines: 2, align: center, colour: "{{ deep }}"}
              - {text: "{{ item.name }}", style: serif, size: 19, lines: 2, leading: 1, align: center, colour: "{{ deep }}"}
              - {if: item.text, text: "{{ item.text }}", style: compact, italic: true, min: tiny, align: center}
              - {if: short_marks, use: marks, marks: "{{ short_marks }}", colour: "{{ deep }}"}
              - {for: mark in long_marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", colour: "{{ deep }}"}
          - if: figure
            width: 23
            valign: center
            column:
              - {text: "{{ figure }}", style: serif, size: 34, min: 8, lines: 1, leading: 1, align: center, pad: [4, 1], radius: 2, fill: "{{ deep }}", colour: paper}
      - {use: band, height: 3.6, step: 9, line: 0.15, colour: "{{ line }}"}
