# A chance, shaded against the one that would be darkest.
takes: {chance: none, top: 1, colour: "#f5b800"}
fill: "{{ colour | tint(min(0.7, 0.7 * chance.share / top)) if chance.share and not theme.low_ink else 'none' }}"
pad: [0.7, 0]
valign: center
column:
  - {if: chance.share, text: "{{ chance.exact }}", style: name, size: 9, lines: 1, align: center}
  - {if: chance.share, text: "{{ chance.percent }}%", style: note, colour: ink, leading: 1.05, align: center}
  - {if: not chance.share, text: —, colour: muted, align: center}
