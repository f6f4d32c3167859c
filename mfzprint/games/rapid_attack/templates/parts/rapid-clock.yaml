# The doomsday clock: a dial with a place for a marker at each number.
takes: {stops: [], size: 80}
with: {spot: "{{ size * 0.16 }}", reach: "{{ size * 0.385 }}"}
width: "{{ size }}"
height: "{{ size }}"
shape: round
fill: steel
box:
  - {box: [], width: "{{ size - 3.2 }}", height: "{{ size - 3.2 }}", shape: round, fill: plate, stroke: hazard, line: 0.7}
  - {box: [], width: "{{ size * 0.56 }}", height: "{{ size * 0.56 }}", shape: round, fill: paper, stroke: steel, line: 0.3}
  - for: stop in stops
    with: {last: "{{ loop.last }}"}
    at: ["{{ (size - spot) / 2 + reach * stop.across }}", "{{ (size - spot) / 2 + reach * stop.down }}"]
    width: "{{ spot }}"
    height: "{{ spot }}"
    shape: round
    fill: "{{ 'destroy' if last else 'hazard' if loop.first else 'paper' }}"
    stroke: "{{ 'destroy' if last else 'steel' }}"
    line: "{{ 0.9 if last or loop.first else 0.35 }}"
    box: [{text: "{{ stop.number }}", style: figure, size: "{{ spot * 1.4 }}", align: center, valign: center, colour: "{{ 'paper' if last else 'ink' }}"}]
  - width: "{{ size * 0.44 }}"
    height: "{{ size * 0.5 }}"
    gap: 1
    valign: center
    column:
      - {icon: hourglass, size: "{{ size * 0.12 }}", colour: steel}
      - {text: "{{ words.rapid.game.ticks }}", style: compact, size: "{{ min(10, size / 9.5) }}", min: tiny, leading: 1.1, hyphens: false, align: center}
      - {text: "{{ words.rapid.game.ends }}", style: compact, size: "{{ min(10, size / 9.5) }}", min: tiny, leading: 1.1, hyphens: false, pad: [0, 3], align: center}
