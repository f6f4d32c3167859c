takes: {icon: cabin, part: "", stunned: "", destroyed: ""}
pad: [0.45, 1u]
gap: 1u
valign: center
row:
  - {icon: "{{ icon }}", size: 4.8, colour: steel}
  - {text: "{{ part }}", style: name}
  - {text: "{{ stunned }}", style: compact, pad: [0, 0, 0, 5.9]}
  - {text: "{{ destroyed }}", style: compact, pad: [0, 0, 0, 5.9]}
