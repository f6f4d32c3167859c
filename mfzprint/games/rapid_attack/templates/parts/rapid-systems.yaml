# A line for each of a frame's four slots. A blank card has lines to write on.
takes: {frame: none, size: 7}
rule: hairline
column:
  - for: system in frame.systems
    grow: 1
    gap: "{{ size / 4 }}"
    valign: center
    min_height: "{{ size + 0.6 }}"
    row:
      - {use: rapid-box, size: "{{ size * 0.58 }}"}
      - grow: 1
        column:
          - {text: "{{ system.name }}", style: name, size: "{{ 4 + size * 0.75 }}", min: tiny, lines: 1, leading: 1}
          - {text: "{{ system.says }}{{ ' · ' if system.goes_first else '' }}{{ words.rapid.frame['goes-first'] if system.goes_first else '' }}", style: note, size: "{{ 4.5 + size / 3 }}", lines: 1, leading: 1.05}
      - {use: rapid-dice, dice: "{{ system.dice }}", size: "{{ size }}"}
  - for: slot in range(frame.free_slots)
    grow: 1
    gap: "{{ size / 4 }}"
    valign: center
    min_height: "{{ size + 0.6 }}"
    row:
      - {use: rapid-box, size: "{{ size * 0.58 }}", colour: "{{ 'hairline' if frame.name else 'ink' }}"}
      - {if: frame.name, text: "{{ words.rapid.frame['no-system'] }}", style: note, grow: 1}
