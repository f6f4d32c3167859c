# Dice that come from no system. "which" is white, green or rockets.
takes: {frame: none, which: white, size: 6}
with: {w: "{{ words.rapid.frame }}", small: "{{ size * 0.56 }}"}
pad: [0.5, "{{ size / 5 }}"]
min_height: "{{ 1.35 * size + 1.8 }}"
gap: 0.3
valign: center
column:
  - if: which == 'white'
    group:
      - {text: "{{ frame.white.says }}", style: name, size: "{{ size + 1 }}", min: tiny, lines: 1, leading: 1}
      - gap: 1.2
        row:
          - for: die in frame.white.dice
            gap: 0.3
            valign: center
            row:
              - {use: rapid-box, size: "{{ small }}"}
              - {use: rapid-dice, dice: ["{{ die }}"], size: "{{ size }}"}
  - if: which == 'green' and frame.green
    gap: 0.8
    valign: center
    row:
      - {use: rapid-dice, dice: "{{ frame.green.dice }}", size: "{{ size }}"}
      - grow: 1
        column:
          - {text: "{{ w.green }}", style: name, size: "{{ size + 1 }}", min: tiny, lines: 1, leading: 1}
          - {text: "{{ frame.green.says }}", style: note, size: "{{ size + 0.5 }}", lines: 1, leading: 1.05}
  - if: which == 'rockets' and frame.rockets
    group:
      - {text: "{{ say('rapid.frame.rockets', dice=frame.rocket.says) }}", style: compact, size: "{{ size + 1 }}", min: tiny, lines: 1, leading: 1}
      - gap: 0.9
        valign: center
        row:
          - {for: rocket in range(frame.rockets), use: rapid-box, size: "{{ small }}"}
          - {use: rapid-dice, dice: "{{ frame.rocket.dice }}", size: "{{ size }}"}
  - {if: "not frame[which]", text: "{{ w.lacks[which] }}", style: note, size: "{{ size + 0.5 }}", lines: 2, leading: 1.05, hyphens: false}
