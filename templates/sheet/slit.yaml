# The one cut of a booklet, along the middle of this box.
box:
  - {box: [], height: 0.3, fill: ink, solid: true}
  - anchor: left
    at: [22, 0]
    fill: paper
    pad: [0, 1]
    gap: 1
    valign: center
    row:
      - {icon: scissors, size: 3.6}
      - {text: "{{ words.sheet.cut }}", style: margin, colour: ink}
