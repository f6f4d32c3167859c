# Values: rules, tokens, has_tokens.
design: [177, 256]
shrink: 0.72
with: {w: "{{ words.tabletop.reference }}", needs: "{{ rules.needs }}", example: "{{ rules.example }}"}
gap: 2u
valign: spread
column:
  - {use: manual-head, heading: "{{ words.tabletop.titles.reference }}"}

  - gap: 4u
    row:
      - grow: 6
        gap: 0.8u
        valign: spread
        column:
          - {use: manual-heading, heading: "{{ w.setup }}"}
          - {use: point, number: 1, colour: steel, text: "{{ say('tabletop.reference.field', width=needs.field[0], height=needs.field[1]) }}"}
          - {use: point, number: 2, colour: steel, text: "{{ say('tabletop.reference.players', least=needs.players[0], most=needs.players[1], dice=needs.dice, frames=say('tabletop.frames', n=needs.frames)) }}"}
          - {use: point, number: 3, colour: steel, text: "{{ say('tabletop.reference.corners', steps=say('tabletop.steps', n=rules.station_steps.value), mark=rules.station_steps.mark, stations=needs.stations) }}"}
          - {use: point, number: 4, colour: steel, text: "{{ w.lots if has_tokens else w['lots-only'] }}"}
      - grow: 5
        gap: 0.8u
        column:
          - {use: manual-heading, heading: "{{ w.goal }}"}
          - {use: point, icon: destroy, colour: destroy, text: "{{ w.basic }}"}
          - {use: point, icon: base, colour: steel, text: "{{ w.capture }} {{ rules.rulings.capture }}†"}
          - {box: [], role: decor, grow: 1}
          - {use: manual-heading, heading: "{{ w.loadout }}"}
          - {use: point, icon: melee, colour: steel, text: "{{ w.hands }} {{ w['thrown-own' if rules.thrown_slot == 'own' else 'thrown-hand'] }} {{ w.examples }}"}

  - gap: 0.8u
    column:
      - {use: manual-heading, heading: "{{ w.turn }}"}
      - gap: 4u
        row:
          - grow: 5
            gap: 0.8u
            column:
              - {use: point, number: 1, colour: steel, text: "{{ w.roll }} {{ w['die-true' if rules.stunned_cabin_gives_die else 'die-false'] }}"}
              - {use: point, number: 2, colour: steel, text: "{{ w.spend }} {{ w['carry-true' if rules.carry_over else 'carry-false'] }} {{ say('tabletop.reference.each-weapon', n=rules.attacks_per_weapon) }}"}
              - grow: 1
                role: aside
                fill: caution
                chamfer: 2.5
                pad: [1u, 2u]
                gap: 0.5
                valign: center
                column:
                  - gap: 1u
                    valign: center
                    row:
                      - {text: "{{ w.example }}", role: h3, style: block, size: 9, grow: 1}
                      - {if: example.dice | length > 8, text: "{{ say('tabletop.roll', n=example.dice | length) }}", style: compact}
                      - {if: example.dice | length <= 8, use: dice, faces: "{{ example.dice }}", size: "{{ min(5.5, 40 / (example.dice | length) - 0.5) }}"}
                      - {text: "{{ say('tabletop.reference.rolled', n=example.rolled) }}", style: compact}
                  - {use: sum-line, what: "{{ say('tabletop.reference.walk', frames=say('tabletop.frames', n=example.walkers), steps=say('tabletop.steps', n=example.steps)) }}", points: "{{ example.walking }}"}
                  - {use: sum-line, what: "{{ w.shoot }}", points: "{{ example.shooting }}"}
                  - {use: sum-line, what: "{{ w.mend }}", points: "{{ example.repairing }}"}
                  - {box: [], role: decor, height: 0.2, fill: steel, solid: true}
                  - {use: sum-line, what: "{{ w.total }}", points: "{{ example.spent }}", bold: true}
          - grow: 6
            columns: [5, 1fr, 9, 15, 16]
            rule: hairline
            table:
              - {use: head-row, fill: steel, centred: [3], heads: ["", "{{ w.action }}", "{{ words.tabletop.ap }}", "{{ words.tabletop.reach }}", ""]}
              - for: action in ['melee', 'ranged', 'thrown', 'step', 'obstacle', 'drag', 'repair', 'carry_part']
                with:
                  cost: "{{ rules.costs[action] }}"
                  reach: "{{ rules.reach['step' if action in ['obstacle', 'drag'] else action] | default(none) }}"
                grow: 1
                pad: [0.45, 1u]
                gap: 1u
                valign: center
                row:
                  - {icon: "{{ 'station' if action == 'carry_part' else action }}", size: 4.4, colour: steel}
                  - {text: "{{ w.actions[action] }}", style: compact}
                  - {text: "{{ '×' if action == 'drag' else '' }}{{ cost.value }}{{ cost.mark }}", style: figure, size: lead, align: center}
                  - if: reach
                    group:
                      - {text: "{{ say('tabletop.cm', n=reach.value) }}{{ reach.mark }}", style: compact, lines: 1}
                      - {use: reach, value: "{{ reach.value }}", longest: "{{ rules.longest_reach }}"}

  - gap: 1u
    column:
      - {use: manual-heading, heading: "{{ w.attack }}", aside: "{{ w.faces }}"}
      - role: chart
        gap: 6.5
        colour: steel
        arrows:
          - {from: location.right, to: dodge.left}
          - {from: dodge.right, to: effect.left, label: "{{ words.no }}"}
          - {from: dodge.bottom, to: second.top, label: "{{ words.yes }}"}
          - {from: second.right, to: last.left}
        column:
          - gap: 7
            row:
              - {use: roll, id: location, grow: 1, number: 1, roll: "{{ rules.rolls.location }}", result: "{{ w['miss-ends'] if 'miss' in rules.rolls.location.faces else '' }}"}
              - {use: roll, id: dodge, grow: 1, number: 2, roll: "{{ rules.rolls.dodge }}"}
              - {use: roll, id: effect, grow: 1, number: 3, roll: "{{ rules.rolls.effect }}", case: "{{ words.tabletop.dice['if-not'] }}", result: "{{ w['hurts-defender'] }}"}
          - gap: 7
            row:
              - grow: 1
                role: aside
                gap: 0.6
                column:
                  - {text: "{{ w.reroll }} {{ w['limb-true' if rules.stunned_limb_is_target else 'limb-false'] }} {{ w['cabin-true' if rules.stunned_cabin_is_target else 'cabin-false'] }}", style: compact}
                  - {if: "rules.on_dodge == 'counterattack'", text: "{{ w.answer }} {{ rules.rulings.counterattack }}† {{ w['back-true' if rules.stunned_cabin_strikes_back else 'back-false'] }}", style: compact}
              - {use: roll, id: second, grow: 1, number: 3, roll: "{{ rules.rolls.dodged_location }}", result: "{{ w['miss-ends'] if 'miss' in rules.rolls.dodged_location.faces else '' }}"}
              - {use: roll, id: last, grow: 1, number: 4, roll: "{{ rules.rolls.dodged_effect }}", case: "{{ words.tabletop.dice['if-dodged'] }}", result: "{{ w[rules.on_dodge] }}"}

  - gap: 0.8u
    column:
      - {use: manual-heading, heading: "{{ w.effects }}"}
      - columns: [5, 20, 1fr, 45]
        rule: hairline
        table:
          - role: head
            fill: plate
            pad: [0.9, 1u]
            gap: 1u
            valign: center
            row:
              - {box: []}
              - {text: "{{ w.part }}", style: label}
              - {use: point, icon: stun, colour: stun, text: "{{ w.stunned }}"}
              - {use: point, icon: destroy, colour: destroy, text: "{{ w.destroyed }}"}
          - {use: effect-row, icon: right, part: "{{ w.arm }}", stunned: "{{ w['arm-stunned'] }}", destroyed: "{{ w['for-good'] }}"}
          - {use: effect-row, icon: chassis, part: "{{ words.tabletop.parts.chassis }}", stunned: "{{ w['chassis-stunned'] }}", destroyed: "{{ w['for-good'] }}"}
          - {use: effect-row, icon: cabin, part: "{{ words.tabletop.parts.cabin }}", stunned: "{{ say('tabletop.reference.cabin-answers' if rules.stunned_cabin_strikes_back and rules.on_dodge == 'counterattack' else 'tabletop.reference.cabin-stunned', n=rules.costs.drag.value, mark=rules.costs.drag.mark) }}", destroyed: "{{ w.out }}"}

  - gap: 0.8u
    column:
      - {use: manual-heading, heading: "{{ w.repair }}"}
      - {use: point, icon: repair, colour: repair, text: "{{ say('tabletop.reference.repair-cost', n=rules.costs.repair.value, mark=rules.costs.repair.mark) }} {{ rules.rulings.repair }}† {{ rules.rulings.tokens }}{{ '†' if rules.rulings.tokens else '' }} {{ say('tabletop.reference.per-frame', tokens=join(tokens)) if tokens else '' }}"}

  - {use: manual-foot}
