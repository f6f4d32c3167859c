# Values: squad, step, reaches, and start (the mm at this strip's left edge). It has no "design",
# so that it is never scaled. Measure from the left edge.
with:
  colour: "{{ squad.colour | deepen }}"
  stride: "{{ 10 * step.value }}"
  first: "{{ (start // stride) | round }}"
box:
  - {pattern: ticks, step: 1, line: 0.15, solid: true, height: 3.2, anchor: top-left, width: "{{ piece.width }}"}
  - {for: "cm in range(1, (piece.width / 10) | round)", text: "{{ cm + start / 10 }}", style: note, size: 6.5, colour: ink, width: 8, align: center, at: ["{{ 10 * cm - 4 }}", 3.2]}
  - for: reach in reaches
    if: 10 * reach.value > start
    with: {length: "{{ min(piece.width, 10 * reach.value - start) }}", roomy: "{{ length > 45 }}", y: "{{ 3 + 3.5 * loop.index }}"}
    group:
      - {box: [], at: [0, "{{ y }}"], width: "{{ length }}", height: 3.1, fill: "{{ colour | tint(0.22) }}"}
      - {box: [], at: [0, "{{ y + 2.9 }}"], width: "{{ length }}", height: 0.2, fill: "{{ colour }}", solid: true}
      - {if: 10 * reach.value - start <= piece.width, box: [], at: ["{{ length - 0.8 }}", "{{ y }}"], width: 0.8, height: 3.1, fill: ink, solid: true}
      - at: ["{{ length - 45 if roomy else length + 1.5 }}", "{{ y }}"]
        width: 43
        height: 3.1
        gap: 1
        valign: center
        align: "{{ 'right' if roomy else 'left' }}"
        row:
          - {icon: "{{ reach.kind }}", size: 2.8}
          - {text: "{{ words.tabletop.kinds[reach.kind] }} · {{ say('tabletop.cm', n=reach.value) }}{{ reach.mark }}", style: name, size: small, leading: 1}
  - for: n in range(first, ((start + piece.width) / stride) | ceil)
    with: {left: "{{ max(0, n * stride - start) }}", length: "{{ min(piece.width, (n + 1) * stride - start) - left }}", whole: "{{ (n + 1) * stride - start <= piece.width }}"}
    at: ["{{ left }}", "{{ piece.height - 5.5 }}"]
    width: "{{ length }}"
    height: 5.5
    fill: "{{ ('hazard' if n % 2 else 'steel') if whole else 'plate' }}"
    box:
      - {if: whole and length > 19, text: "{{ say('tabletop.step', n=n + 1) }}{{ step.mark }}", style: block, size: 7.5, align: center, valign: center, colour: "{{ 'ink' if n % 2 else 'paper' }}"}
      - {if: whole and 7 < length <= 19, text: "{{ n + 1 }}", style: block, size: 7.5, align: center, valign: center, colour: "{{ 'ink' if n % 2 else 'paper' }}"}
  - anchor: top-right
    at: [-2, 6.5]
    if: reaches[0].value * 10 - start < 130
    width: 46
    height: 3.3
    gap: 1
    align: right
    valign: center
    row:
      - {text: "{{ squad.name }}", style: name, size: 8, min: tiny, lines: 1, leading: 1, colour: "{{ colour }}"}
      - {icon: "{{ squad.emblem }}", size: 3.3, colour: "{{ colour }}"}
