# Values: frame, squad.
design: [63, 88]
with: {colour: "{{ squad.colour | deepen }}"}
box:
  - {use: manual-ground}
  - pad: 3
    box:
      - fill: paper
        stroke: "{{ colour }}"
        line: 0.35
        chamfer: 4
        clip: true
        column:
          - fill: "{{ colour }}"
            min_height: 12.5
            pad: [1, 3, 1, 2]
            gap: 2
            valign: center
            row:
              - {icon: "{{ squad.emblem }}", size: 7, colour: paper}
              - grow: 1
                column:
                  - {text: "{{ frame.name }}", style: block, size: title, lines: "{{ 1 if frame.name | length < 19 else 2 }}", colour: paper}
                  - {text: "{{ squad.name }}", style: label, lines: 2, colour: paper}
          - {use: hazard, height: 1.5, step: 3}
          - grow: 1
            pad: [1.3, 1.5]
            gap: 0.8
            column:
              - {use: part-state, name: cabin, faces: "{{ frame.hit_on.cabin }}"}
              - grow: 1
                box:
                  - {if: frame.image, pad: [0, 11.5], box: [{image: "{{ frame.image }}"}]}
                  - {if: not frame.image, pad: [0, 9.5], box: [{icon: frame-diagram, colour: "{{ colour | tint(0.6 if theme.low_ink else 1) }}", solid: true}]}
                  - {use: part-state, name: left, stacked: true, faces: "{{ frame.hit_on.left }}", anchor: top-left}
                  - {use: part-state, name: right, stacked: true, faces: "{{ frame.hit_on.right }}", anchor: top-right}
              - {use: part-state, name: chassis, faces: "{{ frame.hit_on.chassis }}"}
          - fill: plate
            pad: [0.6, 2, 1.6, 3]
            rule: hairline
            column:
              - for: weapon in frame.weapons
                pad: [0.5, 0]
                gap: 1.2
                valign: center
                row:
                  - {icon: "{{ weapon.slot }}", size: 4.4, colour: steel}
                  - {text: "{{ weapon.name }}", style: name, size: 8, min: tiny, lines: 2, leading: 0.95, grow: 1}
                  - {text: "{{ say('tabletop.points', n=weapon.cost.value) }}{{ weapon.cost.mark }} · {{ say('tabletop.cm', n=weapon.reach.value) }}{{ weapon.reach.mark }}", style: compact, size: small}
