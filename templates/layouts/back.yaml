# The back of a set's piece. Values: image or text, colour, shape. It has no border, since
# printers drift between the sides.
with:
  deep: "{{ colour | deepen }}"
  side: "{{ min(piece.width, piece.height) }}"
  brief: "{{ text and text | length < 40 }}"
box:
  - {if: image, image: "{{ image }}", bleed: true}
  - if: text
    group:
      - {use: all-over, colour: "{{ deep }}", scale: "{{ max(1, side / 88) }}"}
      - pad: "{{ side * (0.11 if shape == 'rect' else 0.15) }}"
        valign: center
        gap: "{{ side * 0.04 }}"
        column:
          - {if: logo and side > 40 and brief, align: center, column: [{use: crest, size: "{{ side * 0.22 }}"}]}
          - text: "{{ text }}"
            style: serif
            font: "{{ 'serif' if brief else 'narrow' }}"
            caps: false
            bold: "{{ brief }}"
            size: "{{ side * 0.7 if text | length < 4 else max(7, side / 3.2) if brief else max(7, side / 6.5) }}"
            min: tiny
            lines: "{{ 3 if brief else 0 }}"
            align: center
            pad: ["{{ side * 0.06 }}", "{{ side * 0.03 }}"]
            radius: 1.6
            fill: paper
            colour: "{{ deep }}"
