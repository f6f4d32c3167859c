# A frame's photo, whole; or else a drawing in its company's colour.
takes: {image: none, colour: "#2b333d"}
fill: "{{ 'none' if image else colour | tint(0.09) }}"
box:
  - {if: image, image: "{{ image }}", fit: whole}
  - {if: not image, icon: frame, scale: 0.8, colour: "{{ colour | tint(0.6 if theme.low_ink else 1) }}", solid: true}
