# Pairings, then standings. Values: tournament, entrants, rounds.
design: [177, 250]
shrink: 0.9
with: {w: "{{ words.tabletop.tournament }}", count: "{{ entrants | length }}"}
split: true
gap: 2u
column:
  - {use: club-head, repeat: true, icon: laurel, heading: "{{ w.title }}", name: "{{ tournament.name }}", aside: "{{ say('tabletop.tournament.squads', n=count) }} · {{ say('tabletop.tournament.rounds', n=rounds | length) }} · {{ say('tabletop.tournament.tables', n=tournament.tables) }}"}

  - gap: 0.8u
    column:
      - {use: manual-heading, heading: "{{ w.pairings }}", aside: "{{ w.everyone }}"}
      - {use: point, icon: first, colour: steel, text: "{{ w.lots }}"}
      - {if: "rounds[0].sittings | length > 1", use: point, icon: hourglass, colour: steel, text: "{{ w.sittings }}"}

  - split: true
    gap: 1u
    column:
      - for: round in rounds
        stroke: steel
        line: 0.25
        row:
          - width: 15
            fill: steel
            pad: [0.6, 0.5]
            valign: center
            column:
              - {text: "{{ w.round }}", style: label, lines: 1, align: center, colour: hazard}
              - {text: "{{ round.number }}", style: figure, size: 14, align: center, colour: paper}
          - grow: 1
            rule: steel
            column:
              - for: sitting in round.sittings
                grow: 1
                rule: hairline
                column:
                  - for: game in sitting
                    grow: 1
                    min_height: 7
                    pad: [0.5, 1.2u]
                    gap: 1.2u
                    valign: center
                    row:
                      - width: 15
                        column:
                          - {if: game.sitting and loop.first, text: "{{ say('tabletop.tournament.sitting', n=game.sitting) }}", style: label, size: 6.5, lines: 1, tracking: 0}
                          - {text: "{{ say('tabletop.tournament.table', n=game.table) }}", style: block, size: 9, lines: 1}
                      - {use: entrant, grow: 1, squad: "{{ game.sides[0] }}"}
                      - {icon: melee, size: 3.6, colour: muted}
                      - {use: entrant, grow: 1, squad: "{{ game.sides[1] }}"}
              - if: round.bye
                min_height: 7
                pad: [0.5, 1.2u]
                gap: 1.2u
                valign: center
                row:
                  - {text: "{{ w.bye }}", width: 15, style: block, size: 9, lines: 1, colour: muted}
                  - {use: entrant, grow: 1, squad: "{{ round.bye }}"}

  - with: {cell: "{{ min(15, (piece.width - 84) / count) }}", sum: "{{ 10 if count > 9 else 15 }}"}
    grow: 1
    gap: 1u
    column:
      - {use: manual-heading, heading: "{{ w.standings }}", aside: "{{ say('tabletop.tournament.scoring', win=tournament.win, draw=tournament.draw, loss=tournament.loss) }}"}
      - stroke: steel
        line: 0.4
        rule: muted
        column:
          - fill: plate
            rule: muted
            row:
              - {text: "{{ w.squad }}", style: label, grow: 1, pad: [0, 1.2u], valign: center}
              - for: other in entrants
                width: "{{ cell }}"
                pad: [0.7, 0]
                gap: 0.2
                valign: center
                column:
                  - {icon: "{{ other.emblem }}", size: 3.6, colour: "{{ other.colour | deepen }}"}
                  - {text: "{{ other.number }}", style: name, size: 9, align: center}
              - {for: "head in ['points', 'place']", text: "{{ w[head] }}", style: label, tracking: 0, lines: 1, width: "{{ sum }}", align: center, valign: center}
          - for: squad in entrants
            min_height: "{{ 13 if count < 4 else 8.5 if count < 6 else 10 }}"
            rule: muted
            row:
              - {grow: 1, pad: [0.4, 0.8u], valign: center, column: [{use: entrant, squad: "{{ squad }}", size: "{{ 8 if count > 7 else 9.5 }}"}]}
              - for: other in entrants
                width: "{{ cell }}"
                box: [{if: other.number == squad.number, pattern: hatching, step: 3.2, line: 0.18, colour: muted}]
              - {box: [], width: "{{ sum }}", fill: caution}
              - {box: [], width: "{{ sum }}"}
      - {text: "{{ w.filling }} {{ w.ties }}", style: compact, size: 8}
      - {pattern: lines, grow: 1, step: 7, line: 0.18, colour: hairline, solid: true}

  - {repeat: true, grow: 0.001, valign: bottom, column: [{use: manual-foot}]}
