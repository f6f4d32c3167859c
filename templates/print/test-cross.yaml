# The middle of the printer test's front: what shows through, and two rulers. Lengths here are true.
box:
  - {box: [], anchor: center, width: 0.3, height: 108, fill: "#000000"}
  - {box: [], anchor: center, width: 170, height: 0.3, fill: "#000000"}
  - {box: [], anchor: center, at: [-48, -34], width: 7, height: 7, shape: round, fill: "#000000"}
  - {for: mm in range(101), box: [], anchor: left, at: [-6, "{{ mm - 50 }}"], width: "{{ 4 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8 }}", height: 0.16, fill: ink}
  - {for: cm in range(11), text: "{{ cm * 10 }}", style: note, anchor: left, at: [-1.5, "{{ cm * 10 - 50 }}"]}
