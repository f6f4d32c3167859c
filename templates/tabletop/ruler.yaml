# Values: squad, step, reaches, and start (the mm at this strip's left edge). It has no "design",
# so that it is never scaled. Measure from the left edge.
with:
  colour: "{{ squad.colour | deepen }}"
  stride: "{{ 10 * step.value }}"
  longest: "{{ max(reaches[0].value, reaches[1].value, reaches[2].value) }}"
  first: "{{ (start // stride) | round }}"
box:
  # The ticks straddle both long cuts, so that a cut which is a little off loses none.
  - {for: "y in [0, 1]", pattern: ticks, step: 1, line: 0.15, solid: true, at: [0, "{{ y * piece.height - 1.2 }}"], width: "{{ piece.width }}", height: 4.6}
  - {for: "cm in range(1, (piece.width / 10) | round)", text: "{{ cm + start / 10 }}", style: note, size: 6.5, colour: ink, width: 8, align: center, at: ["{{ 10 * cm - 4 }}", 3.4]}
  - for: reach in reaches
    if: 10 * reach.value > start
    with: {length: "{{ min(piece.width, 10 * reach.value - start) }}", roomy: "{{ length > 38 }}", y: "{{ 3 + 3.5 * loop.index }}"}
    group:
      - {box: [], at: [0, "{{ y }}"], width: "{{ length }}", height: 3.1, fill: "{{ colour | tint(0.22) }}"}
      - {box: [], at: [0, "{{ y + 2.9 }}"], width: "{{ length }}", height: 0.2, fill: "{{ colour }}", solid: true}
      - {if: 10 * reach.value - start <= piece.width, box: [], at: ["{{ length - 0.8 }}", "{{ y + 0.4 }}"], width: 0.8, height: 2.7, fill: ink, solid: true}
      # All labels start alike, so that none stands over the end of another bar.
      - at: ["{{ 1.5 if roomy else length + 1.5 }}", "{{ y }}"]
        width: 43
        height: 3.1
        gap: 1
        valign: center
        row:
          - {icon: "{{ reach.kind }}", size: 2.8}
          - {text: "{{ words.tabletop.kinds[reach.kind] }} · {{ say('tabletop.cm', n=reach.value) }}{{ reach.mark }}", style: name, size: small, leading: 1}
  - for: n in range(first, ((start + piece.width) / stride) | ceil)
    with: {left: "{{ max(0, n * stride - start) }}", length: "{{ min(piece.width, (n + 1) * stride - start) - left }}", whole: "{{ (n + 1) * stride - start <= piece.width }}"}
    at: ["{{ left }}", "{{ piece.height - 6.6 }}"]
    width: "{{ length }}"
    height: 4.8
    fill: "{{ ('hazard' if n % 2 else 'steel') if whole else 'none' }}"
    box:
      - {if: whole and length > 19, text: "{{ say('tabletop.step', n=n + 1) }}{{ step.mark }}", style: block, size: 7.5, align: center, valign: center, colour: "{{ 'ink' if n % 2 else 'paper' }}"}
      - {if: whole and 7 < length <= 19, text: "{{ n + 1 }}", style: block, size: 7.5, align: center, valign: center, colour: "{{ 'ink' if n % 2 else 'paper' }}"}
  - at: ["{{ piece.width - 50 }}", 6.5]
    width: 48
    height: 10
    gap: 1.5
    align: right
    valign: center
    if: 10 * longest - start < piece.width - 52
    row:
      - {text: "{{ squad.name }}", style: block, size: 9, min: tiny, lines: 3, leading: 1, grow: 1, align: right, colour: "{{ colour }}"}
      - {icon: "{{ squad.emblem }}", size: 6.5, colour: "{{ colour }}"}
  - {if: 10 * longest - start >= piece.width - 52, icon: "{{ squad.emblem }}", size: 3, at: [1.5, 3.4], colour: "{{ colour }}"}
