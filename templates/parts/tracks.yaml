# Hit point tracks: boxes to cross off, or lines to write on if there are too many.
takes: {hp: none, floor: 0}
with: {count: "{{ hp - floor if hp else 0 }}", rows: "{{ (count / 15) | ceil }}"}
gap: 1.7
valign: spread
column:
  - {text: "{{ say('larp.passport.tracks', n=floor) }}", style: note}
  - for: track in range(7 // rows if 1 <= rows <= 4 else 0)
    use: track
    hp: "{{ hp }}"
    floor: "{{ floor }}"
    columns: "{{ max(8, (count / rows) | ceil) }}"
  - {if: not 1 <= rows <= 4, use: write-lines, grow: 1}
