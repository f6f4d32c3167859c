# Values: scenario, step, station_steps, station_distance.
# The scale is the largest 1:n that fits, and is true on paper. A long text gets a smaller plan.
design: [177, 250]
gives_way: true
with:
  w: "{{ words.tabletop.scenario }}"
  ratio: "{{ (10 * max(scenario.width / (piece.width - 22), scenario.height / (80 if piece.crowded else 126)) / piece.scale) | ceil }}"
split: true
gap: 2u
column:
  - {use: club-head, repeat: true, icon: map, heading: "{{ say('tabletop.scenario.heading', n=scenario.number) }}", name: "{{ scenario.name }}", aside: "{{ say('tabletop.scenario.size', width=scenario.width, height=scenario.height) }}"}

  - with: {unit: "{{ 10 / ratio / piece.scale }}", steps: "{{ (0.55 * ratio * piece.scale / step.value) | ceil }}"}
    gap: 2u
    column:
      - align: center
        column:
          - {use: field-plan, across: "{{ scenario.width }}", down: "{{ scenario.height }}", unit: "{{ unit }}", square: "{{ steps * step.value }}", distance: "{{ station_distance }}", image: "{{ scenario.image }}"}
      - gap: 4u
        row:
          - grow: 1
            gap: 0.8u
            column:
              - {use: point, icon: frame, colour: steel, text: "{{ w.start }}"}
              - {use: point, icon: station, colour: repair, text: "{{ say('tabletop.scenario.stations', steps=say('tabletop.steps', n=station_steps.value), mark=station_steps.mark or step.mark, distance=say('tabletop.cm', n=station_distance)) }}"}
          - with: {pitch: "{{ steps * step.value * unit }}", squares: "{{ max(1, (46 // (steps * step.value * unit)) | ceil) }}"}
            width: 58
            fill: plate
            chamfer: 2
            pad: [1u, 2u]
            gap: 0.7
            valign: center
            column:
              - {text: "{{ say('tabletop.scenario.scale', n=ratio) }}", style: name, size: 10, lines: 1}
              - {text: "{{ say('tabletop.scenario.square', steps=say('tabletop.steps', n=steps), length=say('tabletop.cm', n=steps * step.value), mark=step.mark) }}", style: compact, size: 8}
              - if: pitch <= 46
                width: "{{ squares * pitch }}"
                gap: 0.4
                column:
                  - row: [{for: n in range(squares), box: [], width: "{{ pitch }}", height: 1.4, fill: "{{ 'paper' if n % 2 else 'steel' }}", stroke: steel, line: 0.2, solid: true}]
                  - {align: spread, row: [{text: "0", style: note}, {text: "{{ say('tabletop.cm', n=squares * steps * step.value) }}", style: note}]}

  - if: scenario.text
    split: true
    gap: 1u
    column:
      - {use: manual-heading, repeat: true, heading: "{{ w.briefing }}"}
      - {text: "{{ scenario.text }}", size: "{{ 9 if piece.crowded else 10 }}", min: 9, leading: 1.28, split: true}

  - repeat: true
    grow: 1
    gap: 1u
    column:
      - {pattern: lines, grow: 1, step: 7, line: 0.18, colour: hairline, solid: true}
      - {use: manual-foot}
