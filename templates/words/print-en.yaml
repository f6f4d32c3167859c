print:
  back: "{document}: back"
  quantities: {file: File, page: Page, back: Back, back_page: Back page, quantity: Quantity, name: Name, owner: Owner, kind: Kind, shape: Shape, width_mm: "Width, mm", height_mm: "Height, mm"}
  cover:
    title: Print order
    paper: "Paper: **{paper}**. Pages: **{pages}**. Sheets: **{sheets}**, with this one."
    scale: Print at **actual size (100%)**. Do not fit or shrink to the page.
    single: Print the whole file on **one side**.
    duplex-long: Print the whole file on **both sides, flipping on the long edge**. Keep the blank pages; they keep the documents apart.
    duplex-short: Print the whole file on **both sides, flipping on the short edge**. Keep the blank pages; they keep the documents apart.
    bind: Do not staple or bind. Each sheet to be cut has a 50 mm bar to check the scale with.
    heads: {document: Document, pages: Pages, sheets: Sheets, sides: Sides, paper: Paper, cuts: Cuts}
    one: one
    both: both
    plain: plain, 80–120 g/m²
    card: card, 200–300 g/m²
    thin-card: thin card, 120–160 g/m²
    cut: "{count} pcs, {width} × {height} mm"
    no-cut: none
    folded: Fold and glue first.
    booklets: Fold each sheet; one slit.
  test:
    title: Printer test
    front: front
    back: back
    print: "Print this file on **both sides of one sheet** of plain {paper} paper, at **actual size (100%)**. Use the printer, tray and two-sided setting that you will use for the cards."
    by-hand: If the printer prints one side only, print page 1, put the sheet back in the way you will put back a stack of cards, and then print page 2.
    turn: Check the size at the foot of this side. Then **turn the sheet over**.
    size: Is the size true?
    card: Lay a bank card here. It should just cover the frame.
    card-size: 85.6 × 54 mm
    ruler: Or measure the two rulers, across and down. Each is exactly **100 mm**.
    wrong: "If either is off, the page was scaled. In the print dialog choose **Actual size** or **100%**, not Fit, check that the paper size is right, and print again."
    read: Hold this side to the light
    hold: Hold the sheet against a window or a lamp, with this side facing you and this text upright. The cross and the dot of the front show through.
    dot: "**Flip edge.** Find the ring that has the dot in it."
    x: "**X.** Follow the upright line of the cross. Note the number of the dash that lies on it."
    y: "**Y.** Follow the level line. Note the number of the dash that lies on it."
    example: "For example, the dot is in the upper ring, the upright line is on −1.5 and the level line is on 2. Type:"
    long: Dot here? Long edge
    short: Dot here? Short edge
    type: Then type this
    fill: "Fill in the flip edge, X and Y, with any minus sign. Use a point in 1.5, and no space after the comma."
    keep: "Or keep them for every build, as two lines under **print:** in content/game.yaml."
    edge: long or short
    again: "To check, or if a line misses all the dashes, give **mfzprint calibrate** the same flags with your nearest numbers. The middle dashes of the new sheet should lie on the cross."
