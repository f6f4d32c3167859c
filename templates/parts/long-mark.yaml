takes: {label: "", value: "", colour: "#1f3a5f", size: 9, align: left}
text: "{{ say('sets.mark', label=label, value=value) }}"
style: card
size: "{{ size }}"
min: tiny
align: "{{ align }}"
pad: [0, 0.6]
split: true
