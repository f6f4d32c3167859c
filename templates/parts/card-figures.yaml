# Beside a card's name on a day's page: its damage, its distance and its costs.
takes: {card: none, small: false}
with:
  damage: "{{ say('larp.passport.damage', n=card.damage) if card.damage | default(0) else '' }}"
  distance: "{{ say('larp.passport.distance', range=card.distance) if card.distance | default else '' }}"
  costs: "{{ card.costs | default }}"
align: right
valign: center
column:
  - if: not small
    gap: 2
    row:
      - {if: damage, text: "{{ damage }}", style: name, size: 9, leading: 1.05, colour: wine}
      - {if: distance, text: "{{ distance }}", style: name, size: 9, leading: 1.05, colour: navy}
  - {if: small and damage, text: "{{ damage }}", style: name, size: 6.5, leading: 1.05, colour: wine}
  - {if: small and distance, text: "{{ distance }}", style: name, size: 6.5, leading: 1.05, colour: navy}
  - {if: costs, text: "{{ costs }}", style: compact, size: "{{ 6.5 if small else 7 }}", min: tiny, leading: 1.05, align: right, width: "{{ (12 if small else 24) if costs | length > (6 if small else 16) else none }}"}
