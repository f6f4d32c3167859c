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
      - {fill: "{{ colour | tint(0.22) }}", bleed: true, box: [{pattern: lattice, bleed: true, solid: true, step: "{{ max(1.75, side / 50) * (1.5 if theme.low_ink else 1) }}", line: 0.25, colour: "{{ deep | tint(0.8) }}"}]}
      - pad: "{{ side * (0.11 if shape == 'rect' else 0.15) }}"
        valign: center
        column:
          - text: "{{ text }}"
            style: serif
            bold: "{{ brief }}"
            size: "{{ side * 0.7 if text | length < 4 else max(7, side / 3.2) if brief else max(7, side / 6.5) }}"
            min: tiny
            lines: "{{ 3 if brief else 0 }}"
            align: center
            pad: ["{{ side * 0.06 }}", "{{ side * 0.03 }}"]
            radius: 1.6
            fill: paper
            colour: "{{ deep }}"
