# The foot of the printer test's front: a ruler, and the outline of a bank card. Lengths are true.
with: {w: "{{ words.print.test }}"}
gap: 2u
pad: [3, 0, 0, 0]
column:
  - {use: paper-heading, heading: "{{ w.size }}"}
  - row:
      - width: 85.6
        height: 53.98
        stroke: ink
        line: 0.2
        radius: 3.18
        pad: 10
        gap: 1u
        valign: center
        column:
          - {text: "{{ w.card }}", size: lead, align: center, hyphens: false}
          - {text: "{{ w['card-size'] }}", style: note, size: body, align: center}
      - grow: 1
        gap: 2u
        column:
          - height: 9
            box:
              - {for: mm in range(101), box: [], anchor: top, at: ["{{ mm - 50 }}", 0], height: "{{ 4 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8 }}", width: 0.16, fill: ink}
              - {for: cm in range(11), text: "{{ cm * 10 }}", style: note, anchor: top, at: ["{{ cm * 10 - 50 }}", 4.5]}
          - {text: "{{ w.ruler }}", size: lead, pad: [0, 0, 0, 6], hyphens: false}
          - {text: "{{ w.wrong }}", size: lead, pad: [0, 0, 0, 6], hyphens: false}
