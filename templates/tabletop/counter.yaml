# Values: squad, frames, highest, columns. A square takes a two-by-two brick as its marker.
with: {colour: "{{ squad.colour | deepen }}"}
pad: 2
column:
  - grow: 1
    gap: 1.2
    row:
      - width: 27
        fill: "{{ colour }}"
        chamfer: 3
        pad: 1.5
        gap: 0.8
        align: center
        valign: center
        column:
          - {icon: "{{ squad.emblem }}", size: 6.5, colour: paper}
          - {text: "{{ squad.name }}", style: block, size: 8, min: tiny, lines: 3, align: center, colour: paper}
          - {if: squad.player, text: "{{ squad.player }}", style: note, lines: 2, align: center, colour: paper}
          - {text: "{{ words.tabletop.counter }}", style: note, align: center, colour: paper}
          - {text: "{{ say('tabletop.roll', n=frames) }}", style: note, bold: true, align: center, colour: paper}
      - grow: 1
        columns: "{{ columns }}"
        gap: 0.8
        valign: spread
        grid:
          - for: n in range(highest + 1)
            fill: "{{ colour | tint(0.3 if n % 5 == 0 else 0.1) }}"
            stroke: "{{ colour }}"
            radius: 1
            box:
              - {box: [], width: 10.5, height: 10.5, shape: round, fill: paper, stroke: "{{ colour | tint(0.5) }}"}
              - {text: "{{ n }}", style: figure, align: center, valign: center, colour: "{{ colour }}"}
