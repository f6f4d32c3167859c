# A frame's part: the faces that hit it, and boxes to tick when it is stunned or destroyed.
takes: {name: cabin, faces: [], stacked: false}
with: {side: "{{ 'left' if name == 'left' else 'right' }}"}
box:
  - if: stacked
    align: "{{ side }}"
    gap: 0.7
    column:
      - {text: "{{ words.tabletop.parts[name] }}", style: name, size: 7.5}
      - {use: hit-faces, faces: "{{ faces }}"}
      - {for: "harm in ['stun', 'destroy']", use: harm-box, harm: "{{ harm }}"}
  - if: not stacked
    align: center
    valign: center
    gap: 1
    row:
      - {text: "{{ words.tabletop.parts[name] }}", style: name, size: 7.5}
      - {use: hit-faces, faces: "{{ faces }}"}
      - {for: "harm in ['stun', 'destroy']", use: harm-box, harm: "{{ harm }}"}
