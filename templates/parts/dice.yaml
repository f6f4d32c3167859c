takes: {faces: [], size: 4.2, colour: ink}
role: dice
gap: 0.5
row:
  - {for: face in faces, icon: "die-{{ face }}", size: "{{ size }}", colour: "{{ colour }}"}
