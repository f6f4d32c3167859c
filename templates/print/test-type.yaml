# The foot of the printer test's back: the command and the settings, with blanks to fill in.
with:
  w: "{{ words.print.test }}"
gap: 1.2u
pad: [2, 0, 0, 0]
column:
  - {use: paper-heading, heading: "{{ w.type }}"}
  - for: kept in range(2)
    gap: 1u
    column:
      - {text: "{{ w.keep if kept else w.fill }}", size: 9.5, hyphens: false}
      - fill: mist
        radius: 1.5
        pad: [1.4, 3]
        gap: 1
        column:
          - for: line in range(2 if kept else 1)
            with: {edge: "{{ line == 0 }}", offset: "{{ line == 1 or not kept }}"}
            gap: 1
            valign: center
            row:
              - {if: edge, text: "{{ 'sides: duplex-' if kept else 'mfzprint build --sides duplex-' }}", size: 11, bold: true}
              - {if: edge, text: "{{ w.edge }}", style: note, width: 32, height: 7, align: right, valign: bottom, pad: 0.6, fill: paper, stroke: ink}
              - {if: offset, text: "{{ 'back_offset: [' if kept else '--back-offset' }}", size: 11, bold: true, pad: [0, 1, 0, "{{ 0 if kept else 1 }}"]}
              - {if: offset, text: X, style: note, width: 16, height: 7, align: right, valign: bottom, pad: 0.6, fill: paper, stroke: wine, colour: wine}
              - {if: offset, text: ",", size: 11, bold: true}
              - {if: offset, text: Y, style: note, width: 16, height: 7, align: right, valign: bottom, pad: 0.6, fill: paper, stroke: navy, colour: navy}
              - {if: line, text: "]", size: 11, bold: true}
  - {text: "{{ w.again }}", size: 9, colour: muted, hyphens: false}
