takes: {what: "", points: 0, bold: false}
gap: 1u
row:
  - {text: "{{ what }}", style: compact, bold: "{{ bold }}", grow: 1}
  - {text: "{{ say('tabletop.points', n=points) }}", style: compact, bold: true}
