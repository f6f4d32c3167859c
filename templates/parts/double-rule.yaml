role: decor
gap: 0.45
column:
  - {box: [], height: 0.5, fill: navy, solid: true}
  - {box: [], height: 0.15, fill: navy, solid: true}
