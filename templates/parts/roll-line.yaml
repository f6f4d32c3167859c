# One roll of an attack as a row of a table, with a cell for each face of the die.
takes: {roll: none, number: 1, case: "", roomy: false}
pad: ["{{ 1 if roomy else 0.3 }}", 1u]
gap: 0.6
valign: center
fill: "{{ 'caution' if roll.by == 'defender' else 'none' }}"
row:
  - {use: number, value: "{{ number }}", colour: steel}
  - text: "{{ say('tabletop.sheet.roll-case' if case else 'tabletop.sheet.roll', roll=words.tabletop.rolls[roll.name], case=case, by=words.tabletop.sheet.by[roll.by]) }}"
    style: compact
    size: 7.5
    min: tiny
    leading: 1
    hyphens: false
  - for: face in roll.faces
    gap: 0.6
    valign: center
    row:
      - {use: outcome, name: "{{ face }}", size: 3.4}
      - {text: "{{ words.tabletop.parts[face] | default(words.tabletop.outcomes[face]) }}", style: compact, size: 7.5, min: tiny, leading: 1, hyphens: false, grow: 1, colour: "{{ 'muted' if face in ['miss', 'none'] else 'ink' }}"}
