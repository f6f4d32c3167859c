# A day's cards, each with its figures: one to a line, or two if there are many.
takes: {cards: []}
group:
  - if: cards | length <= 10
    split: true
    rule: hairline
    column:
      - for: card in cards
        gap: 1
        row:
          - {use: held-card, grow: 1, name: "{{ card.name }}", kind: "{{ card.kind }}", icon: "{{ card.icon }}", copies: "{{ card.copies }}"}
          - {use: card-figures, card: "{{ card }}"}
  - if: cards | length > 10
    split: true
    columns: 2
    gap: 0.3
    rule: hairline
    grid:
      - for: card in cards
        pad: [0, 0.5, 0, 0]
        row:
          - {use: held-card, grow: 1, small: true, name: "{{ card.name }}", kind: "{{ card.kind }}", icon: "{{ card.icon }}", copies: "{{ card.copies }}"}
          - {use: card-figures, small: true, card: "{{ card }}"}
