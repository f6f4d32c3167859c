# A frame's photo, whole; or else a frame seen from behind, with its sides marked.
takes: {image: none, colour: steel}
pad: 1
fill: "{{ 'none' if image else colour | tint(0.08) }}"
box:
  - {if: image, image: "{{ image }}", fit: whole}
  - {if: not image, pad: [0, 0, 2, 0], box: [{icon: frame-rear, colour: "{{ colour | tint(0.6 if theme.low_ink else 1) }}", solid: true}]}
  - {if: not image, for: "hand in ['left', 'right']", use: side, side: "{{ hand }}", anchor: "bottom-{{ hand }}"}
