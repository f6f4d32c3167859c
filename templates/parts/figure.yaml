takes: {value: 0}
text: "{{ value }}"
style: name
size: 9.5
align: center
