takes: {day: none}
text: "{{ say('larp.day', n=day.number) }}{{ ' · ' if day.label else '' }}{{ day.label }}"
style: serif
colour: navy
