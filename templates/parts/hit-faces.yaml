takes: {faces: []}
valign: center
row:
  - {use: dice, faces: "{{ faces }}", size: "{{ min(4, 11 / max(1, faces | length) - 0.5) }}"}
  - {if: faces, text: †, style: note, colour: ink}
