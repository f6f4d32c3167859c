# A card's picture if it has one, and otherwise its icon.
takes: {image: none, icon: skill, colour: ink, scale: 0.8}
box:
  - {if: image, image: "{{ image }}", radius: 1}
  - {if: not image, icon: "{{ icon }}", scale: "{{ scale }}", colour: "{{ colour }}"}
