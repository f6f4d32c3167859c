# Values: rules, units (this strip's), tab (its length in mm). With no "design", it is never scaled.
with: {unit: "{{ 10 * rules.unit }}", w: "{{ words.rapid.ruler }}"}
stroke: ink
line: 0.15
row:
  - for: n in units
    with: {dark: "{{ n % 2 }}", near: "{{ n <= rules.near }}", end: "{{ n == rules.units }}"}
    width: "{{ unit }}"
    box:
      - column:
          - height: 15
            fill: "{{ 'steel' if dark else 'hazard' }}"
            edges: bottom
            box:
              - {for: "fifth in range(1, 5)", box: [], at: ["{{ fifth * unit / 5 - 0.1 }}", 0], width: 0.2, height: 3, fill: "{{ 'paper' if dark and not theme.low_ink else 'ink' }}", solid: true}
              - {text: "{{ n }}", style: figure, size: 22, pad: [2.5, 2, 0, 0], align: right, valign: center, colour: "{{ 'paper' if dark else 'ink' }}"}
              - {if: unit >= 30 and n == 1, text: "{{ say('rapid.ruler.scale', n=rules.unit) }}", style: note, width: "{{ unit - 11 }}", anchor: bottom-left, at: [2, -2], lines: 1, colour: paper}
              - {if: end and unit >= 30, text: "{{ w.beyond }}", style: name, size: 7.5, min: tiny, leading: 1, width: "{{ unit - 11 }}", anchor: bottom-left, at: [2, -2]}
          - grow: 1
            fill: "{{ 'plate' if near else 'none' }}"
            pad: [0, 1.5]
            gap: 1
            align: center
            valign: center
            row:
              - {icon: "{{ 'd6-hand-to-hand' if near else 'd6-direct' }}", size: 5.5, colour: die-red}
              - {if: unit >= 30, text: "{{ words.rapid.systems['hand-to-hand' if near else 'direct'] }}", style: name, size: 8, min: tiny, lines: 1}
      - {box: [], at: ["{{ unit - 0.125 }}", 0], width: 0.25, height: "{{ piece.height }}", fill: ink, solid: true}
  - if: tab
    width: "{{ tab }}"
    box:
      - {pattern: hatching, step: 2.4, line: 0.15, colour: hairline}
      - {text: "{{ say('rapid.ruler.glue', n=(units | last) + 1) }}", style: note, colour: ink, width: 11, anchor: center, pad: 0.8, fill: paper, align: center, hyphens: false}
