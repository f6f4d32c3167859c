# In place of "tracks", where there is room for only so many lines of boxes.
takes: {hp: none, floor: 0, lines: 4}
with: {count: "{{ hp - floor if hp else 0 }}", rows: "{{ (count / 15) | ceil }}"}
gap: 1.5
valign: spread
column:
  - {text: "{{ say('larp.passport.tracks', n=floor) }}", style: note}
  - for: track in range(lines // rows if 1 <= rows <= lines else 0)
    use: track
    hp: "{{ hp }}"
    floor: "{{ floor }}"
    columns: "{{ max(8, (count / rows) | ceil) }}"
  - {if: not 1 <= rows <= lines, use: write-lines, grow: 1}
