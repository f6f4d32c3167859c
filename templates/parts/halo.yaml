# The ornament around a large icon.
takes: {colour: "#1f3a5f", step: 3.2}
pattern: rosette
step: "{{ step }}"
line: "{{ (0.09 if theme.low_ink else 0.14) * (step / 3.2) ** 0.6 }}"
colour: "{{ colour | tint(0.5) }}"
