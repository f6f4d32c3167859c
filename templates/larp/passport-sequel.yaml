# The cover of each further sheet, when the days do not fit one. Values: event, character.
design: [63.25, 94]
gap: 2u
column:
  - {use: passport-title, event: "{{ event.name }}"}
  - {text: "{{ character.name }}", style: serif, size: 16, min: 8, lines: 2, colour: navy}
  - {text: "{{ words.larp.passport.sequel }}", style: label, size: lead, colour: wine}
  - {text: "{{ words.larp.passport['sequel-note'] }}", style: compact, grow: 1}
  - {use: stamp-box, label: "{{ words.larp.passport.signature }}"}
