# The stamp on a card that is not valid on every day.
takes: {count: 1, numbers: ""}
text: "{{ say('larp.only-days', n=min(count, 2), days=numbers) }}"
style: name
size: 8
min: tiny
leading: 1
width: "{{ 30 if numbers | length > 10 else none }}"
align: center
pad: [0.9, 1.3]
radius: 1
fill: paper
stroke: wine
line: 0.35
colour: wine
