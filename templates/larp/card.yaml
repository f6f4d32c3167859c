# A skill or a weapon. Values: card, farthest. The foot is left free for owner.yaml.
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
          - {use: corner, damage: "{{ card.damage }}", icon: "{{ card.emblem }}", colour: "{{ card.kind }}"}
          - grow: 1
            gap: 0.3
            column:
              - {text: "{{ card.name }}", style: serif, size: 12, lines: 2, leading: 1, colour: paper}
              - {use: card-kind, kind: "{{ card.kind }}", detail: "{{ card.detail }}"}
      - grow: 1
        min_height: "{{ 14 if not card.marks else 17 if card.marks | length < 2 else 26 if card.marks | length < 9 else 21 }}"
        box:
          - {if: card.image, pad: [0, 0, 0, "{{ 8 if card.reach else 0 }}"], box: [{image: "{{ card.image }}", radius: 1.4}]}
          - {if: not card.image, pad: [0, 7.5], box: [{use: medallion, icon: "{{ card.icon }}", colour: "{{ card.kind }}"}]}
          - {if: card.reach, use: pips, anchor: top-left, low: "{{ card.reach[0] }}", high: "{{ card.reach[1] }}", farthest: "{{ farthest }}", colour: "{{ card.kind }}"}
          - if: card.marks
            anchor: bottom-right
            align: right
            gap: 0.8
            column:
              - {for: mark in card.marks | batch(2) | first, use: cost, name: "{{ mark.name }}", icon: "{{ mark.icon }}", value: "{{ mark.value }}", colour: "{{ card.kind }}"}
      - if: card.marks | length > 2
        columns: 3
        gap: 0.8
        grid:
          - {for: mark in card.marks, if: loop.index > 2, use: cost, name: "{{ mark.name }}", icon: "{{ mark.icon }}", value: "{{ mark.value }}", colour: "{{ card.kind }}"}
      - {if: card.text, text: "{{ card.text }}", style: card, align: center, valign: center, min_height: 11.5, pad: [0, 0.6]}
      - {if: card.continues, use: continues, colour: "{{ card.kind }}"}
