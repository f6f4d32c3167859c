# A hit or a miss card. Value: card. It carries about as much ink as card.yaml.
design: [63, 88]
box:
  - {use: paper-ground}
  - pad: [4.2, 4.2, 10.5, 4.2]
    gap: 1.4
    column:
      - fill: "{{ card.kind }}"
        radius: 1.6
        pad: [1.2, 1.5, 1.2, 1.2]
        gap: 2
        valign: center
        row:
          - {use: corner, icon: "{{ 'tick' if card.kind == 'hit' else 'cross' }}", colour: "{{ card.kind }}"}
          - {text: "{{ card.name }}", style: serif, size: 18, lines: "{{ 1 if card.name | length < 16 else 2 }}", caps: true, tracking: 0.05, grow: 1, colour: paper}
      - {grow: 1, min_height: 14, pad: [0, 7.5], box: [{use: medallion, icon: "{{ card.icon }}", colour: "{{ card.kind }}"}]}
      - {text: "{{ card.text }}", style: card, align: center, valign: center, min_height: 11.5, pad: [0, 0.6]}
