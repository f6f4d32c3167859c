# A set's token, or a coin. Values: see "Sets" in the manual's catalogue.
design: [25, 25]
with:
  deep: "{{ item.colour | deepen }}"
  square: "{{ shape == 'rect' }}"
  side: "{{ 2.8 if square else (piece.width - 17.4) / 2 }}"
  end: "{{ 2.8 if square else 5.1 if shape == 'round' else 5.2 }}"
fill: "{{ item.colour }}"
bleed: true
box:
  - pad: [1.6, "{{ 1.85 if shape == 'hex' else 1.6 }}"]
    box:
      - shape: "{{ shape }}"
        radius: "{{ 1.6 if square else 0 }}"
        fill: paper
        clip: true
        box: [{if: item.image, image: "{{ item.image }}", backing: "{{ item.colour | deepen }}"}]
  - pad: ["{{ end - (0 if square or figure else 1.4) }}", "{{ side }}", "{{ end }}", "{{ side }}"]
    gap: 0.3
    valign: center
    column:
      - if: item.image or item.icon or figure
        grow: 1
        min_height: 4.5
        align: center
        valign: center
        gap: 0.3
        row:
          - {if: item.icon and figure and not item.image and figure | length < 4, icon: "{{ item.icon }}", size: 6.5, colour: "{{ deep }}"}
          - {if: figure, text: "{{ figure }}", style: serif, size: "{{ 12 if item.text or marks or numbered else 22 if not item.icon or figure | length < 2 else 15 }}", min: tiny, lines: 1, leading: 0.95, colour: "{{ deep }}", fill: "{{ 'paper' if item.image else 'none' }}"}
          - {if: item.icon and not figure and not item.image, icon: "{{ item.icon }}", width: 12, height: "{{ 5 if item.text or marks or numbered else 8.5 if item.name | length > 13 else 11 }}", colour: "{{ deep }}"}
      - if: item.name or item.text or marks or numbered
        fill: "{{ 'paper' if item.image else 'none' }}"
        radius: 0.8
        column:
          - {if: item.name, text: "{{ item.name }}", style: name, size: "{{ 8 if item.icon or figure or item.image or letters else 20 if item.name | length < 4 else 11 }}", min: tiny, lines: "{{ 1 if item.name | length < 14 else 3 }}", leading: 1, align: center, colour: "{{ deep }}"}
          - {if: item.text, text: "{{ item.text }}", style: compact, size: 6.5, min: tiny, leading: 1, align: center}
          - {for: mark in marks, text: "{{ mark.label }} {{ mark.value }}", style: compact, size: 6.5, min: tiny, leading: 1, align: center}
          - {if: numbered, text: "{{ item.serial }}", style: compact, size: tiny, leading: 1, lines: 1, align: center}
