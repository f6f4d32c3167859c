# Values: rules, odds.
design: [194, 281]
shrink: 0.92
with: {w: "{{ words.tabletop.dice }}", parts: [cabin, left, right, chassis]}
gap: 2.5u
column:
  - {use: manual-head, heading: "{{ words.tabletop.titles.dice }}", icon: die-5}

  - grow: 2
    gap: 1u
    column:
      - {use: manual-heading, heading: "{{ w.values }}", aside: "{{ w.order if rules.usual_dice else words.tabletop.reference.faces }}"}
      - grow: 1
        columns: [38, 1fr]
        rule: hairline
        table:
          - role: head
            pad: [1, 0]
            row:
              - {box: []}
              - {for: "face in range(1, 7)", icon: "die-{{ face }}", size: 10, colour: steel}
          - for: name in ['location', 'dodge', 'effect', 'dodged_location', 'dodged_effect']
            with: {roll: "{{ rules.rolls[name] }}", attacker: "{{ roll.by == 'attacker' }}"}
            grow: 1
            rule: hairline
            row:
              - fill: "{{ 'steel' if attacker else 'hazard' }}"
                with: {colour: "{{ 'paper' if attacker else 'ink' }}"}
                pad: [1, 2u]
                valign: center
                column:
                  - {text: "{{ words.tabletop.rolls[name] }}", style: block, lines: 1, colour: "{{ colour }}"}
                  - {if: loop.index > 2, text: "{{ w['if-not' if name == 'effect' else 'if-dodged'] }}", style: name, size: 8, colour: "{{ colour }}"}
                  - {text: "{{ words.tabletop.by[roll.by] }}", style: note, colour: "{{ colour }}"}
              - for: face in roll.faces
                fill: "{{ 'plate' if face in ['miss', 'none', 'fails'] else 'none' }}"
                pad: 0.8
                gap: 0.5
                valign: center
                column:
                  - {use: outcome, name: "{{ face }}", size: 8.5}
                  - {text: "{{ words.tabletop.outcomes[face] }}", style: compact, size: 9, leading: 1, align: center, hyphens: false}

  - grow: 1
    gap: 4u
    row:
      - grow: 1
        gap: 1u
        column:
          - {use: manual-heading, heading: "{{ w['one-attack'] }}"}
          - grow: 1
            columns: [28, 1fr]
            rule: hairline
            table:
              - role: head
                fill: steel
                pad: [1.2, 0]
                row:
                  - {box: []}
                  - {text: "{{ w.defender }}", style: label, colour: paper, align: center}
                  - {text: "{{ w.attacker }}", style: label, colour: paper, align: center}
              - pad: [0.8, 0]
                row:
                  - {box: []}
                  - for: side in range(2)
                    row:
                      - {for: "harm in ['stun', 'destroy']", use: column-head, grow: 1, name: "{{ harm }}", label: "{{ words.tabletop.outcomes[harm] }}"}
              - for: part in parts
                grow: 1
                row:
                  - gap: 1u
                    valign: center
                    row:
                      - {use: outcome, name: "{{ part }}", size: 5}
                      - {text: "{{ words.tabletop.outcomes[part] }}", style: compact, grow: 1, leading: 1, hyphens: false}
                  - for: side in ['defender', 'attacker']
                    row:
                      - {for: "harm in ['stun', 'destroy']", use: chance, grow: 1, top: 0.07, chance: "{{ odds[side].parts[part][harm] }}", colour: "{{ theme.colours.hazard }}"}
              - grow: 1
                row:
                  - {text: "{{ w.damaged }}", style: name, valign: center}
                  - {for: "side in ['defender', 'attacker']", use: chance, top: 0.22, chance: "{{ odds[side].any }}", colour: "{{ theme.colours.hazard }}"}
              - grow: 1
                row:
                  - {text: "{{ w.nothing }}", style: name, valign: center}
                  - {use: chance, chance: "{{ odds.nothing }}", colour: "{{ theme.colours.stud }}"}
      - grow: 1
        gap: 1u
        column:
          - {use: manual-heading, heading: "{{ w.wounded }}"}
          - grow: 1
            columns: [28, 1fr]
            rule: hairline
            table:
              - {role: head, fill: steel, pad: [1.2, 1u], column: [{text: "{{ w.destroyed }}", style: label, colour: paper, lines: 1}]}
              - pad: [0.8, 0]
                row:
                  - {text: "{{ w.lacks }}", style: label, valign: center}
                  - {for: part in parts, use: column-head, name: "{{ part }}", label: "{{ words.tabletop.parts[part] }}"}
              - for: loss in odds.losses
                grow: 1
                row:
                  - {text: "{{ w.losses[loss.name] }}", style: compact, valign: center, leading: 1, hyphens: false}
                  - {for: part in parts, use: chance, top: 0.07, chance: "{{ loss.parts[part].destroy }}", colour: "{{ theme.colours.hazard }}"}

  - gap: 1u
    column:
      - {use: manual-heading, heading: "{{ w.spread }}", aside: "{{ w['too-few'] }}"}
      - gap: 4u
        row:
          - for: squad in odds.squads
            with: {every: "{{ ((squad.sums | length) / 16) | ceil }}"}
            grow: "{{ 12 + min(21, squad.sums | length) }}"
            gap: 0.7
            column:
              - {text: "{{ say('tabletop.frames', n=squad.frames) }}", style: block, size: 9}
              - height: 24
                gap: "{{ 0.5 / every }}"
                valign: bottom
                row:
                  - for: sum in squad.sums
                    grow: 1
                    height: "{{ 0.2 + 23.5 * sum.height }}"
                    fill: "{{ 'muted' if sum.points >= squad.repair else 'stud' }}"
                    stroke: "{{ 'stud' if sum.points < squad.repair else 'none' }}"
                    box: []
              - gap: "{{ 0.5 / every }}"
                row:
                  - for: sum in squad.sums
                    grow: 1
                    min_height: 3.4
                    box:
                      - {if: (loop.index - 1) % every == 0, text: "{{ sum.points }}", style: note, size: 6.5, width: 6, align: center, colour: ink}
              - {text: "{{ say('tabletop.dice.mean', n=squad.mean, percent=squad.peak.percent) }}", style: compact, size: 8}
              - {text: "{{ say('tabletop.dice.can-repair', n=squad.repair, mark=squad.mark, percent=squad.can_repair.percent) }}", style: compact, size: 8}

  - {use: manual-foot}
