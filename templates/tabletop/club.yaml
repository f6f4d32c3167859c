# Values: house, weapons, systems. The reference's page of the club's own rules.
design: [177, 256]
split: true
gap: 3u
column:
  - {use: manual-head, heading: "{{ words.tabletop.titles.club }}†", repeat: true}
  - if: house
    split: true
    gap: 1.5u
    column:
      - {use: manual-heading, heading: "{{ words.tabletop.club.house }}", repeat: true}
      - {for: rule in house, role: item, split: true, text: "{{ say('tabletop.sheet.rule', name=rule.name) }} {{ rule.text }}†", size: lead}
  - if: weapons
    split: true
    gap: 1u
    column:
      - {use: manual-heading, heading: "{{ words.tabletop.club.weapons }}", repeat: true}
      - columns: [6, 1fr, 36, 16, 24, 20]
        split: true
        rule: hairline
        table:
          - {use: head-row, repeat: true, fill: steel, heads: ["", "{{ words.tabletop.club.weapon }}", "{{ words.tabletop.club.kind }}", "{{ words.tabletop.ap }}", "{{ words.tabletop.reach }}", "{{ words.tabletop.club.uses }}"]}
          - for: weapon in weapons
            pad: [1, 1u]
            gap: 1u
            valign: center
            row:
              - {icon: "{{ weapon.icon }}", size: 5.5, colour: steel}
              - {text: "{{ weapon.name }}", style: name, size: lead}
              - {text: "{{ words.tabletop.kinds[weapon.kind] }}", style: compact}
              - {text: "{{ weapon.cost.value }}{{ weapon.cost.mark }}", style: figure, size: lead}
              - {text: "{{ say('tabletop.cm', n=weapon.reach.value) }}{{ weapon.reach.mark }}", style: figure, size: lead}
              - {text: "{{ weapon.uses or '—' }}{{ '†' if weapon.uses else '' }}", style: figure, size: lead}
  - if: systems
    split: true
    gap: 1.5u
    column:
      - {use: manual-heading, heading: "{{ words.tabletop.club.systems }}", repeat: true}
      - for: system in systems
        role: item
        gap: 1.5u
        row:
          - {icon: "{{ system.icon or 'brick' }}", size: 5, valign: top, colour: steel}
          - {text: "{{ say('tabletop.sheet.rule', name=system.name) }} {{ system.text or '' }}†", size: lead, grow: 1}
  - {box: [], role: decor, grow: 1}
  - {use: manual-foot, repeat: true}
