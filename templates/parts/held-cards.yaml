# A day's cards: one to a line, or two if there are many.
takes: {cards: []}
group:
  - if: cards | length <= 10
    split: true
    rule: hairline
    column:
      - {for: card in cards, use: held-card, name: "{{ card.name }}", kind: "{{ card.kind }}", icon: "{{ card.icon }}", copies: "{{ card.copies }}"}
  - if: cards | length > 10
    split: true
    columns: 2
    gap: 0.3
    rule: hairline
    grid:
      - {for: card in cards, use: held-card, small: true, name: "{{ card.name }}", kind: "{{ card.kind }}", icon: "{{ card.icon }}", copies: "{{ card.copies }}"}
