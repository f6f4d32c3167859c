# Values: squad, step, reaches. It has no "design", so that it is never scaled. Measure from the top.
with:
  colour: "{{ squad.colour | deepen }}"
  length: "{{ 10 * ((piece.height - 9) // 10) | round }}"
  stride: "{{ 10 * step.value }}"
box:
  - {for: "mm in range(0, length + 1, 1 if length <= 400 else 5)", box: [], at: [0, "{{ mm - 0.075 }}"], width: "{{ 3.4 if mm % 10 == 0 else 2.4 if mm % 5 == 0 else 1.5 }}", height: 0.15, fill: ink, solid: true}
  - {for: "cm in range((length / 10) | round + 1)", text: "{{ cm }}", style: note, size: 6.5, leading: 1, colour: ink, width: 3.4, align: center, at: [3.3, "{{ max(0, 10 * cm - 1.15) }}"]}
  - for: n in range((length // stride) | round)
    at: [6.9, "{{ n * stride }}"]
    width: 3.3
    height: "{{ stride }}"
    fill: "{{ 'hazard' if n % 2 else 'steel' }}"
    box:
      - {icon: step, size: 2.8, anchor: top, at: [0, 0.6], colour: "{{ 'ink' if n % 2 else 'paper' }}"}
      - {text: "{{ n + 1 }}", style: name, size: 7.5, min: tiny, lines: 1, align: center, valign: center, colour: "{{ 'ink' if n % 2 else 'paper' }}"}
  - for: reach in reaches
    if: 10 * reach.at <= length
    group:
      - {box: [], at: [10.4, "{{ 10 * reach.value - 0.3 }}"], width: "{{ 6.6 if reach.at == reach.value else 0.8 }}", height: 0.6, fill: "{{ colour }}", solid: true}
      - {icon: "{{ reach.icon }}", size: 4, at: [11.9, "{{ max(0, 10 * reach.at - 7.2) }}"], colour: "{{ colour }}"}
      - {text: "{{ reach.value }}{{ reach.mark }}", style: name, size: 7, min: tiny, lines: 1, leading: 1, width: 7, align: center, at: [10.4, "{{ max(4, 10 * reach.at - 3) }}"], colour: "{{ colour }}"}
  - {text: "{{ say('tabletop.sheet.ruler', n=step.value, mark=step.mark) }}", style: note, size: tiny, leading: 1, width: "{{ piece.width }}", at: [0, "{{ length + 2 }}"]}
