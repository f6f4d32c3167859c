# Values: event, rules, accuracies, table, example, modifiers.
design: [174, 252]
shrink: 0.8
with: {w: "{{ words.larp.reference }}", distance: "{{ rules.distance }}"}
gap: 2.6u
valign: spread
column:
  - {use: paper-head, heading: "{{ words.larp.titles.reference }}", above: "{{ event.name }}", aside: "{{ w.subtitle }}"}

  - gap: 4u
    row:
      - grow: 6
        gap: 1u
        column:
          - {use: paper-heading, tag: "{{ say('larp.reference.stage', n=1) }}", heading: "{{ w.strike }}"}
          - {use: point, icon: speak, colour: navy, text: "{{ w.call }}"}
          - {use: point, icon: chip, colour: navy, text: "{{ w.chip }}"}
          - {use: point, icon: warning, colour: wine, text: "{{ w.limits }}"}
          - gap: 1u
            row:
              - for: case in ['hit', 'miss']
                role: aside
                grow: 1
                fill: mist
                radius: 1.2
                pad: 1u
                gap: 0.4
                column:
                  - {text: "{{ w['on-hit' if case == 'hit' else 'on-miss'] }}", style: label, colour: "{{ case }}"}
                  - {text: "{{ w[case] }}", style: compact}
      - grow: 5
        gap: 1u
        valign: spread
        column:
          - {use: paper-heading, tag: "{{ say('larp.reference.stage', n=2) }}", heading: "{{ w.declaration }}"}
          - {use: point, icon: accuracy, colour: navy, text: "{{ w.state }}"}
          - {use: point, icon: stamp, colour: navy, text: "{{ w.signed }}"}
          - {use: point, icon: cards, colour: navy, text: "{{ w.take }}"}
          - {use: point, icon: warning, colour: wine, text: "{{ w['no-skill'] }}"}

  - grow: 1
    gap: 1.5u
    column:
      - {use: paper-heading, tag: "{{ say('larp.reference.stage', n=3) }}", heading: "{{ w.cards }}", aside: "{{ w.first }}"}
      - grow: 1
        gap: 3u
        row:
          - role: chart
            grow: 3
            pad: [0, 0, 0, 7]
            gap: 8
            colour: navy
            arrows:
              - {from: choose.right, to: move.left, label: "{{ words.no }}"}
              - {from: choose.bottom, to: show.top, label: "{{ words.yes }}"}
              - {from: show.bottom, to: draw.top, label: "{{ words.yes }}"}
              - {from: show.right, to: buffs.right, label: "{{ words.no }}"}
              - {from: move.bottom, to: pass.top}
              - {from: draw.bottom, to: buffs.top}
              - {from: buffs.bottom, to: again.top}
              - {from: again.left, to: choose.left, label: "{{ words.yes }}"}
              - {from: again.right, to: pass.left, label: "{{ words.no }}"}
            row:
              - grow: 1
                gap: 5.5
                column:
                  - {use: step, id: choose, grow: 1, number: 1, text: "{{ w.choose }}"}
                  - {use: step, id: show, grow: 1, number: 3, text: "{{ w.show }}"}
                  - id: draw
                    role: step
                    grow: 2
                    fill: mist
                    stroke: navy
                    line: 0.35
                    radius: 1.5
                    pad: 1.7
                    gap: 1
                    valign: center
                    column:
                      - {use: point, number: 4, round: true, colour: navy, text: "{{ w.draw }}"}
                      - {use: point, icon: miss, colour: miss, text: "{{ w['drawn-miss'] }}"}
                      - {use: point, icon: hit, colour: hit, text: "{{ w['drawn-hit'] }}"}
                      - {text: "{{ say('larp.reference.example', dodge=example.dodge, accuracy=example.accuracy, miss=example.miss, deck=example.deck, chance=example.chance.exact) }}", style: compact, fill: paper, radius: 1.2, pad: 1u, hyphens: false}
                  - {use: step, id: buffs, grow: 1, number: 5, text: "{{ w.buffs }}"}
                  - {use: step, id: again, grow: 1, number: 6, text: "{{ w.again }}"}
              - width: 36
                valign: spread
                gap: 2u
                column:
                  - {use: step, id: move, ends: true, number: 2, text: "{{ say('larp.reference.move', move=distance.move, farthest=distance.farthest) }}"}
                  - {use: step, id: pass, ends: true, number: 7, text: "{{ w.pass }}"}
          - grow: 1.85
            gap: 1u
            column:
              - {text: "{{ w.table }}", role: h3, style: serif, size: lead, colour: navy}
              - {text: "{{ w['your-accuracy'] }} →", style: label, align: right, colour: navy}
              - grow: 1
                columns: [7, 1fr]
                rule: hairline
                table:
                  - role: head
                    row:
                      - {box: []}
                      - {for: accuracy in accuracies, text: "{{ accuracy }}", style: name, size: lead, pad: [1, 0], align: center, fill: navy, colour: paper}
                  - for: line in table
                    grow: 1
                    min_height: 7.6
                    rule: hairline
                    row:
                      - {text: "{{ line.dodge }}", role: head, style: name, size: lead, align: center, valign: center, fill: navy, colour: paper}
                      - {for: cell in line.cells, use: added, miss: "{{ cell.miss }}", hit: "{{ cell.hit }}"}
              - {text: "↑ {{ w['their-dodge'] }}", style: label, colour: navy}
              - {use: point, icon: cross, colour: miss, text: "{{ w['legend-miss'] }}"}
              - {use: point, icon: tick, colour: hit, text: "{{ w['legend-hit'] }}"}
              - {text: "{{ rules.added_cards }}† {{ rules.counting }}†", style: compact}

  - gap: 4u
    row:
      - width: 47
        gap: 1u
        column:
          - {use: paper-heading, heading: "{{ w.distance }}", size: 11}
          - role: scale
            box:
              - {box: [], height: 0.4, fill: navy, solid: true}
              - align: spread
                row:
                  - for: n in range(distance.nearest, distance.farthest + 1)
                    with: {side: "{{ min(6.5, 44 / distance.farthest) }}"}
                    width: "{{ side }}"
                    height: "{{ side }}"
                    shape: round
                    fill: "{{ 'paper' if loop.last else 'navy' }}"
                    stroke: navy
                    line: 0.4
                    solid: true
                    box: [{text: "{{ n }}", style: name, size: lead, solid: true, align: center, valign: center, colour: "{{ 'navy' if loop.last else 'paper' }}"}]
          - align: spread
            row:
              - {text: "{{ distance.nearest }}: {{ w.near }}", style: note, size: 8}
              - {text: "{{ distance.farthest }}: {{ w.far }}", style: note, size: 8}
          - {text: "{{ say('larp.reference.start', replica=distance.replica, sock=distance.sock) }}", style: compact}
      - grow: 1
        gap: 1u
        column:
          - {use: paper-heading, heading: "{{ w.endings }}", size: 11}
          - {use: point, icon: hp, colour: wine, text: "{{ say('larp.reference.wounded', n=rules.wounded_at) }}"}
          - {use: point, icon: flee, colour: navy, text: "{{ w.fleeing }} {{ rules.fleeing }}†"}
          - {if: event.masters, use: point, icon: stamp, colour: navy, text: "{{ say('larp.reference.masters', names=join(event.masters)) }}"}
      - width: 54
        gap: 0.6
        column:
          - {use: paper-heading, heading: "{{ w.modifiers }}", size: 11}
          - {text: "{{ w['stack-true' if rules.modifiers_stack else 'stack-false'] }}", style: compact, size: 8}
          - {if: modifiers, use: modifier-table, modifiers: "{{ modifiers }}"}

  - gap: 2u
    valign: center
    row:
      - {text: "{{ words.house }}", style: note}
      - {use: band, grow: 1, height: 2.8, step: 9, line: 0.14, colour: engraving}
