takes: {kind: skill, detail: none}
text: "{{ words.larp.kinds[kind] }}{{ ' · ' if detail else '' }}{{ words.larp.kinds[detail] if detail else '' }}"
style: card-kind
lines: 1
colour: paper
