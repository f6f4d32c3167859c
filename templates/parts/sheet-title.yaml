# It leaves room on the right for the page number.
takes: {document: ""}
pad: [0, 28, 0, 0]
gap: 2u
valign: center
row:
  - {text: "{{ document }}", style: margin, bold: true, colour: ink}
  - {text: "{{ title }}", style: margin, grow: 1}
