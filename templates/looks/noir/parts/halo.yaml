# Light through a blind.
takes: {colour: "#1f3a5f", step: 3.2}
icon: ornament-blinds
colour: "{{ theme.colours.ink | tint(0.07 if theme.low_ink else 0.16) }}"
solid: true
