takes: {counts: []}
text: "{{ join(counts, ' / ') }}"
style: name
size: 9.5
colour: navy
