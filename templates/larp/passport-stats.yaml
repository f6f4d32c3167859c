# Page 2, which opponents see: name no card here. Values: event, character, rules.
design: [63.25, 94]
pad: [0, 0, 3.5, 0]
gap: 1.5
column:
  - {use: booklet-head, heading: "{{ words.larp.passport.declared }}"}
  - gap: 1.2
    row:
      - {use: stat, grow: 1, icon: dodge, label: "{{ words.larp.dodge }}", value: "{{ character.dodge }}"}
      - {use: stat, grow: 1, icon: accuracy, label: "{{ words.larp.accuracy }}", value: "{{ character.accuracy }}"}
      - {use: stat, grow: 1, icon: hp, label: "{{ words.larp.hp }}", value: "{{ character.hp }}"}
  - {use: tracks, grow: 1, hp: "{{ character.hp }}", floor: "{{ rules.wounded_at }}"}
  - {if: character.name, text: "{{ character.name }}", style: note, lines: 2, align: right}
