# A secret page for notes. Value: fields, the custom ones that event.yaml lists.
design: [63.25, 94]
split: true
pad: [0, 0, 3.5, 0]
gap: 1.5
column:
  - {use: booklet-head, repeat: true, secret: true, heading: "{{ words.larp.passport.notes }}"}
  - for: field in fields
    split: true
    stroke: wine
    radius: 1.2
    pad: 1.5
    gap: 0.5
    column:
      - {text: "{{ field.label }}", style: label, colour: wine, repeat: true}
      - {text: "{{ field.text }}", style: card, split: true}
  - {use: write-lines, repeat: true, grow: 1}
