# A character's badge, which everyone sees. Values: as for a set's badge, and item has faction,
# class and player.
design: [86, 54]
with: {deep: "{{ item.colour | deepen }}"}
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - pad: 4.4
    gap: 1.4
    column:
      - {use: badge-band, text: "{{ item.faction or event }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - grow: 1
        gap: 2.5
        row:
          - {if: item.image, image: "{{ item.image }}", width: 22, radius: 1.4}
          - grow: 1
            valign: center
            gap: 0.8
            column:
              - {text: "{{ item.name }}", style: serif, size: "{{ 18 if item.image else 24 }}", min: 8, lines: 2, leading: 1, align: center, colour: "{{ deep }}"}
              - {if: "item['class']", text: "{{ item['class'] }}", style: compact, size: 11, italic: true, lines: 2, align: center}
      - pad: [0, 0.8]
        gap: 2
        row:
          - {text: "{{ event if item.faction else '' }}", style: note, lines: 2, grow: 1}
          - {if: item.player, text: "{{ item.player }}", style: note, lines: 2, grow: 1, align: right}
