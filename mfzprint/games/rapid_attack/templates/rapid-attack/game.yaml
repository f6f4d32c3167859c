# Values: rules, seats, longest (the most places on a track), clock. Fewer players get more room.
design: [194, 275]
shrink: 0.85
with:
  w: "{{ words.rapid.game }}"
  s: "{{ words.rapid.standing }}"
  count: "{{ seats | length }}"
  spare: "{{ 5 - count }}"
  dial: "{{ 82 + 9 * spare }}"
gap: "{{ 2.5 + spare }}"
column:
  - {use: rapid-head, heading: "{{ words.rapid.titles.game }}"}

  - gap: 1u
    column:
      - {use: manual-heading, heading: "{{ w.start }}", aside: "{{ words.rapid.sizes[rules.size] }} · {{ say('rapid.players', n=count) }}"}
      - columns: [1fr, 19, 19, 16, 16, 19, 19, 30]
        rule: hairline
        table:
          - fill: plate
            pad: [0.9, 0]
            valign: center
            row:
              - {text: "{{ s.company }}", style: label, size: 6.5, pad: [0, 2]}
              - {for: "name in ['frames', 'systems', 'stations', 'assets', 'per-asset', 'score', 'role']", text: "{{ s[name] }}", style: label, size: 6.5, leading: 1, pad: [0, 1], align: center}
          - for: seat in seats
            with: {colour: "{{ (seat.company.colour if seat.company else theme.colours.steel) | deepen }}", leads: "{{ seat.role in ['defends', 'defends-tied'] }}"}
            min_height: "{{ 9 + 2.4 * spare }}"
            row:
              - if: seat.company
                pad: [0.5, 1, 0.5, 0]
                gap: 1.5
                valign: center
                row:
                  - {width: 7, height: 7, fill: "{{ colour }}", chamfer: 1.2, box: [{icon: "{{ seat.company.emblem }}", size: 5, colour: paper}]}
                  - grow: 1
                    column:
                      - {text: "{{ seat.company.name }}", style: block, size: 10.5, min: tiny, lines: "{{ 1 if seat.company.name | length < 24 else 3 }}", leading: 1, colour: "{{ colour }}"}
                      - {if: seat.company.player, text: "{{ seat.company.player }}", style: note, size: 7.5, leading: 1.05, hyphens: false}
              - {if: not seat.company, box: []}
              - {use: rapid-figure, value: "{{ seat.frames }}", change: "{{ seat.for_frames }}", size: 12}
              - {use: rapid-figure, value: "{{ seat.systems }}", change: "{{ seat.for_systems }}", size: 12}
              - {use: rapid-figure, value: "{{ seat.stations }}", size: 12}
              - {use: rapid-figure, value: "{{ seat.assets }}", size: 12}
              - {use: rapid-figure, value: "{{ seat.per_asset }}", size: 16, colour: "{{ colour }}"}
              - {fill: "{{ colour | tint(0.12) }}", box: [{use: rapid-figure, value: "{{ seat.score }}", size: 18, colour: "{{ colour }}"}]}
              - pad: [0, 0, 0, 2]
                gap: 1
                valign: center
                row:
                  - {if: leads, icon: shield, size: 5.5, colour: steel}
                  - {if: seat.role, text: "{{ words.rapid.roles[seat.role] }}", style: compact, bold: "{{ leads }}", leading: 1, hyphens: false, grow: 1}
      - {text: "{{ say('rapid.game.how', base=rules.base) }}", style: compact, size: 8, lines: 2}

  - gap: "{{ 1 + spare / 3 }}"
    column:
      - {use: manual-heading, heading: "{{ w.tracks }}", aside: "{{ w.marker }}"}
      - for: seat in seats
        with: {colour: "{{ (seat.company.colour if seat.company else theme.colours.steel) | deepen }}"}
        gap: 1.5
        valign: center
        row:
          - {if: seat.company, icon: "{{ seat.company.emblem }}", size: 7, colour: "{{ colour }}"}
          - {if: not seat.company, use: rapid-box, size: 7, colour: muted}
          - {use: rapid-track, grow: 1, track: "{{ seat.track }}", colour: "{{ colour }}", tall: "{{ 11.5 + 2 * spare }}", room: "{{ longest }}"}

  - grow: 1
    gap: 4u
    row:
      - width: "{{ dial }}"
        gap: 1u
        column:
          - {use: manual-heading, heading: "{{ w.clock }}"}
          - {grow: 1, box: [{use: rapid-clock, stops: "{{ clock }}", size: "{{ dial }}"}]}
      - grow: 1
        gap: 1u
        column:
          - {use: manual-heading, heading: "{{ w.log }}"}
          - grow: 1
            stroke: hairline
            line: 0.2
            rule: hairline
            column:
              - fill: plate
                height: 7
                rule: hairline
                row:
                  - {for: "name in ['round', 'clock-column']", text: "{{ w[name] }}", style: label, size: 6.5, lines: 1, width: 13, align: center, valign: center}
                  - for: seat in seats
                    grow: 1
                    box: [{if: seat.company, icon: "{{ seat.company.emblem }}", size: 4.6, colour: "{{ seat.company.colour | deepen }}"}]
              - for: round in range(1, clock | length)
                grow: 1
                rule: hairline
                row:
                  - {text: "{{ round }}", style: name, width: 13, align: center, valign: center, colour: muted}
                  - {box: [], width: 13, fill: caution}
                  - {for: seat in seats, box: [], grow: 1}

  - {use: rapid-foot}
