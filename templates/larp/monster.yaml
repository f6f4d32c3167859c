# A monster's numbered card. Values: as for a set's card; monster (hp, dodge, accuracy, stats,
# cards, deck); rules.
design: [63, 88]
gives_way: true
with: {deep: "{{ item.colour | deepen }}", boxes: "{{ monster.hp - rules.wounded_at }}"}
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: [4.2, 4.2, 7, 4.2]
    gap: 1.1
    column:
      - {use: set-head, name: "{{ item.name }}", kind: "{{ words.larp.kinds.monster }}", icon: "{{ item.icon or 'paw' }}", colour: "{{ deep }}"}
      - {if: item.image, image: "{{ item.image }}", grow: 1, min_height: 10, radius: 1.4}
      - {if: not item.image and not piece.crowded, grow: 1, min_height: 10, box: [{use: emblem, icon: "{{ item.icon or 'paw' }}", colour: "{{ deep }}"}]}
      - gap: 0.8
        row:
          - {for: "name in ['dodge', 'accuracy', 'hp']", use: small-stat, grow: 1, icon: "{{ name }}", label: "{{ words.larp[name] }}", value: "{{ monster[name] }}"}
      - {if: monster.stats, use: own-stats, stats: "{{ monster.stats }}"}
      - {if: 0 < boxes <= 48, use: boxes, count: "{{ boxes }}", floor: "{{ rules.wounded_at }}"}
      - {if: monster.cards, use: long-mark, label: "{{ say('larp.monster.deck', n=monster.deck) }}", value: "{{ monster.cards }}", size: 8}
      - {for: mark in marks, use: long-mark, label: "{{ mark.label }}", value: "{{ mark.value }}", size: 8}
      - {if: item.text, text: "{{ item.text }}", style: card, size: 8.5, min: tiny, italic: true, pad: [0, 0.6]}
