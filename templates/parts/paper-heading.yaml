takes: {heading: "", tag: "", aside: "", size: title}
gap: 0.8
column:
  - gap: 1.3u
    valign: center
    row:
      - {if: tag, text: "{{ tag }}", style: label, size: 7.5, fill: wine, colour: paper, radius: 0.7, pad: [0.9, 1.6]}
      - {text: "{{ heading }}", role: h2, style: serif, size: "{{ size }}", lines: 1, colour: navy, grow: 1}
      - {if: aside, text: "{{ aside }}", style: compact, italic: true, colour: wine}
  - {box: [], role: decor, height: 0.25, fill: navy, solid: true}
