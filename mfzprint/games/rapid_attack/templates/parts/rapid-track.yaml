# The score for each number of assets. The starting one is marked. "room" is in places.
takes: {track: [], colour: "#2b333d", tall: 10, room: 0}
gap: 0.6
row:
  - for: stop in track
    with: {ink: "{{ 'paper' if stop.first else colour }}"}
    grow: 1
    height: "{{ tall }}"
    fill: "{{ colour if stop.first and stop.score else colour | tint(0.09) }}"
    stroke: "{{ colour }}"
    line: "{{ 0.8 if stop.first else 0.2 }}"
    radius: 1
    solid: "{{ stop.first and stop.score }}"
    box:
      - {text: "{{ stop.assets }}", style: note, size: 6.5, leading: 1, at: [1.1, 0.9], solid: true, colour: "{{ ink if stop.score else colour }}"}
      - {if: stop.score is not none, text: "{{ stop.score }}", style: figure, size: "{{ min(15, tall * 1.15) }}", pad: [2, 0.4, 0, 0.4], align: center, valign: center, solid: true, colour: "{{ ink }}"}
  - {for: "spare in range(room - track | length)", box: [], grow: 1}
