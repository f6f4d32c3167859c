# A hit or a miss card. Value: card. It carries about as much ink as card.yaml.
design: [63, 88]
gives_way: true
box:
  - {use: paper-ground}
  - pad: [4.2, 4.2, 10.5, 4.2]
    gap: 1.4
    column:
      - fill: "{{ card.kind }}"
        style: card-head
        gap: 2
        valign: center
        row:
          - {use: corner, icon: "{{ 'tick' if card.kind == 'hit' else 'cross' }}", colour: "{{ card.kind }}"}
          - {text: "{{ card.name }}", style: serif, size: 18, lines: "{{ 1 if card.name | length < 16 else 2 }}", caps: true, tracking: 0.05, grow: 1, colour: paper}
      - {if: not piece.crowded, grow: 1, min_height: 14, pad: [0, 7.5], box: [{use: medallion, icon: "{{ card.icon }}", colour: "{{ card.kind }}"}]}
      - {text: "{{ card.text }}", style: card, min: "{{ 'tiny' if piece.crowded else 'small' }}", grow: "{{ 1 if piece.crowded else 0 }}", align: auto, valign: center, min_height: 11.5, pad: [0, 0.6]}
