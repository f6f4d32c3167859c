# A skill or a weapon that is all picture. Value: card. The plate at the foot is for owner.yaml.
design: [63, 88]
box:
  - {image: "{{ card.image }}", bleed: true}
  - {pad: [4, 3.8], box: [{box: [], anchor: bottom, width: "{{ piece.width - 7.6 }}", height: 5.8, fill: paper, radius: 1.4}]}
