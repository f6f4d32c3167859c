# The faces of a damage die that hit, in one kind of cover.
takes: {cover: none, size: 5}
gap: 0.8
align: center
column:
  - {text: "{{ words.rapid.covers[cover.name] }}", style: name, size: 8.5, lines: 1}
  - gap: 1.6
    valign: center
    row:
      - {use: dice, faces: "{{ cover.target }}", size: "{{ size }}"}
      - {if: cover.cover, use: dice, faces: "{{ cover.cover }}", size: "{{ size * 0.75 }}", colour: muted}
      - {if: cover.cover, text: "{{ words.rapid['cover-hit'][cover.name] }}", style: note, size: 6.5, lines: 1}
