# The top of the printer test's front. Value: paper.
with: {w: "{{ words.print.test }}"}
gap: 2u
column:
  - {use: paper-head, heading: "{{ w.title }}", aside: "{{ w.front }}"}
  - gap: 1.5u
    row:
      - {use: number, value: 1, colour: navy, round: true}
      - grow: 1
        gap: 1u
        column:
          - {text: "{{ say('print.test.print', paper=paper) }}", size: lead, hyphens: false}
          - {text: "{{ w['by-hand'] }}", size: lead, hyphens: false, colour: muted}
  - gap: 1.5u
    row:
      - {use: number, value: 2, colour: navy, round: true}
      - {text: "{{ w.turn }}", size: lead, grow: 1}
