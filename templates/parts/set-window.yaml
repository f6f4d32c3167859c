# A window for art: a picture, or else an icon in the look's ornament. With neither, the look's seal.
takes: {image: none, icon: none, colour: "#1f3a5f"}
group:
  - {if: image, image: "{{ image }}", backing: "{{ colour }}", radius: 1, stroke: "{{ colour }}", line: 0.3}
  - if: not image
    fill: "{{ colour | tint(0.12 if icon else 0.05) }}"
    stroke: "{{ colour | tint(0.5) if icon else none }}"
    line: 0.2
    radius: 1
    pad: "{{ 1.5 if icon else 8 }}"
    box: [{use: emblem, icon: "{{ icon or 'seal' }}", colour: "{{ colour | tint(1 if icon else 0.5) }}"}]
