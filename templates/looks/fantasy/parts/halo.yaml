takes: {colour: "#1f3a5f", step: 3.2}
icon: ornament-wreath
colour: "{{ theme.colours.gold | tint(0.6 if theme.low_ink else 1) }}"
solid: true
