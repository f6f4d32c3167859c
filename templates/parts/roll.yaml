# One roll of an attack, as a box of the flow chart.
takes: {roll: none, number: 1, case: "", result: ""}
role: step
stroke: steel
line: 0.35
column:
  - fill: "{{ 'steel' if roll.by == 'attacker' else 'hazard' }}"
    pad: [1.2, 1u]
    gap: 1u
    valign: center
    with: {colour: "{{ 'paper' if roll.by == 'attacker' else 'ink' }}"}
    row:
      - {text: "{{ number }} {{ words.tabletop.rolls[roll.name] }}", role: h3, style: block, size: 9, lines: 1, grow: 1, colour: "{{ colour }}"}
      - {text: "{{ words.tabletop.by[roll.by] }}", style: note, colour: "{{ colour }}"}
  - grow: 1
    pad: 1u
    gap: 0.5
    valign: center
    column:
      - {if: case, text: "{{ case }}", style: label}
      - for: outcome in roll.outcomes
        gap: 1u
        valign: center
        row:
          - {use: dice, faces: "{{ outcome.faces }}", width: "{{ 4.7 * roll.most_faces }}"}
          - {use: outcome, name: "{{ outcome.name }}"}
          - {text: "{{ words.tabletop.outcomes[outcome.name] }}", style: compact, grow: 1, hyphens: false}
  - {if: result, text: "{{ result }}", style: name, size: 8, fill: caution, pad: [1.2, 1u], align: center}
