# Small pictures in a row, and then a QR code.
takes: {signs: [], qr: none, colour: "#1f3a5f"}
min_height: 7
gap: 1.2
align: center
valign: center
row:
  - {for: sign in signs, image: "{{ sign }}", fit: whole, backing: "{{ colour }}", width: 7, height: 7, radius: 1}
  - {if: qr, qr: "{{ qr }}"}
