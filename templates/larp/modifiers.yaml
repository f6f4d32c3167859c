# Pages after the quick reference, when it has no room for all modifiers. Values: event, modifiers.
split: true
gap: 2u
column:
  - {use: paper-head, repeat: true, heading: "{{ words.larp.reference.modifiers }}", above: "{{ event.name }}"}
  - {for: some in modifiers | batch(10), use: modifier-table, width: 110, modifiers: "{{ some }}"}
