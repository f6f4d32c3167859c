takes: {count: 1, numbers: ""}
text: "{{ say('larp.only-days', n=min(count, 2), days=numbers) }}"
style: name
size: 7.5
min: tiny
lines: 2
leading: 0.95
width: "{{ 30 if numbers | length > 8 else none }}"
align: center
pad: [0.3, 1.3]
min_height: 4.4
valign: center
radius: 1
stroke: wine
line: 0.3
colour: wine
