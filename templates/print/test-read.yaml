# The top of the printer test's back.
with: {w: "{{ words.print.test }}"}
gap: 2u
column:
  - {use: paper-head, heading: "{{ w.read }}", aside: "{{ w.back }}"}
  - for: step in ['hold', 'dot', 'x', 'y']
    gap: 1.5u
    row:
      - {use: number, value: "{{ loop.index + 2 }}", colour: navy, round: true}
      - {text: "{{ w[step] }}", size: lead, grow: 1, hyphens: false}
  - pad: [0, 0, 0, 6.45]
    gap: 0.6
    column:
      - {text: "{{ w.example }}", size: 9, colour: muted, hyphens: false}
      - {text: "mfzprint build --sides duplex-long --back-offset -1.5,2", size: 9, bold: true, colour: muted}
