takes: {colour: "#1f3a5f", step: 3.2}
icon: ornament-dots
colour: "{{ colour }}"
