# A piece of any layout that is all picture. Values: those of a set, and bleeds.
box:
  - {image: "{{ item.image }}", bleed: "{{ bleeds }}"}
  - if: item.serial
    pad: "{{ 3 if shape == 'rect' else piece.height * 0.18 }}"
    box:
      - {text: "{{ item.serial }}", style: name, size: 7.5, min: tiny, lines: 1, anchor: bottom, fill: paper, pad: [0.3, 0.8]}
