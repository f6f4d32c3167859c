# None: the paper is the edge.
takes: {colour: "#1f3a5f", pale: mist, line: engraving, studs: false}
box: []
