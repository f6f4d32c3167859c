# A strip of ornament. Give it a height.
takes: {colour: engraving, step: 9, line: 0.14}
role: decor
pattern: guilloche
step: "{{ step }}"
line: "{{ line }}"
colour: "{{ colour }}"
