takes: {percent: none}
text: "{{ '·' if percent is none else percent }}{{ '' if percent is none else '%' }}"
style: compact
size: 8
align: center
valign: center
min_height: 5.2
bold: "{{ percent is not none and percent >= 40 }}"
fill: "{{ 'none' if percent is none or theme.low_ink else theme.colours.navy | tint(min(0.55, percent / 90)) }}"
