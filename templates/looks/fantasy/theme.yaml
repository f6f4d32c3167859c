# An illuminated book: small capitals, gilt lines, pennants, shields and laurel.
corners: notched

colours:
  ink: "#2a1d14"
  muted: "#6b5844"
  hairline: "#cdbb98"
  gold: "#b98a2b"
  gilt: "#e6c878"
  steel: "#3d2a1c"
  plate: "#f7efdc"
  stud: "#dcc9a0"
  hazard: "#e2b851"
  caution: "#fbf1d5"
  navy: "#24482f"
  wine: "#8a1c1c"
  mist: "#f9f1de"
  engraving: "#c9a55a"
  skill: "#27407a"
  weapon: "#8a1c1c"
  hit: "#80470f"
  miss: "#24563a"
  back: "#4a1518"
  item: "#5e3a17"
  monster: "#3b2544"
  set: "#24482f"

fonts:
  body: alegreya-sans
  narrow: alegreya-sans
  block: vollkorn-caps
  serif: vollkorn-caps
  prose: vollkorn

styles:
  card: {size: 9.5, leading: 1.12}
  block: {bold: true, caps: false}
  figure: {bold: true}
  running-text: {font: prose}
  card-panel: {radius: 1.3}
  card-head: {shape: pennant, inset: gilt, pad: [1.4, 3.6, 1.4, 1.6]}
  card-corner: {shape: shield, stroke: gilt, line: 0.35, pad: [0, 0, 0.9, 0]}
  page-head: {inset: gilt, radius: 1.4}
