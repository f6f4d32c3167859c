# The middle of the printer test's back. Values: across and down, each a list of ticks with a step
# from -10 to 10, a distance from the page's centre in mm and a label; shift, the offset in force.
# The rings are where the front's dot lands after each flip.
with: {w: "{{ words.print.test }}"}
box:
  - for: tick in across
    with: {y: "{{ shift.y / 2 + tick.step * 3.4 + (10.6 if tick.step > 0 else -14) }}"}
    box:
      - {box: [], anchor: center, at: ["{{ tick.mm }}", "{{ y }}"], width: 0.3, height: 3.2, fill: wine}
      - {text: "{{ tick.label }}", style: name, size: 8, colour: wine, width: 8, anchor: center, at: ["{{ tick.mm + 5.6 }}", "{{ y }}"]}
  - for: tick in down
    with: {x: "{{ tick.step * 8 }}"}
    box:
      - {box: [], anchor: center, at: ["{{ x }}", "{{ tick.mm }}"], width: 6, height: 0.3, fill: navy}
      - {text: "{{ tick.label }}", style: name, size: 8, colour: navy, width: 8, align: center, anchor: center, at: ["{{ x }}", "{{ tick.mm - 2.4 }}"]}
  - {text: X, style: serif, size: display, colour: wine, anchor: center, at: ["{{ shift.x - 13 }}", "{{ shift.y / 2 - 44 }}"]}
  - {text: Y, style: serif, size: display, colour: navy, anchor: center, at: [-80, "{{ shift.y - 15 }}"]}
  - for: edge in ['long', 'short']
    with: {way: "{{ 1 if edge == 'long' else -1 }}"}
    box:
      - {box: [], anchor: center, at: ["{{ 48 * way }}", "{{ -34 * way }}"], width: 22, height: 22, shape: round, stroke: ink, line: 0.4}
      - anchor: center
        at: ["{{ 48 * way }}", "{{ -50.5 * way }}"]
        width: 56
        column:
          - {text: "{{ w[edge] }}", size: 9, align: center}
          - {text: "duplex-{{ edge }}", size: lead, bold: true, align: center}
