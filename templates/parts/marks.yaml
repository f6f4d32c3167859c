# Short values side by side, each under its label.
takes: {marks: [], colour: "#1f3a5f", size: 9}
with: {count: "{{ marks | length }}"}
split: true
gap: 0.6
column:
  - for: some in marks | batch(2 if count == 4 else 3)
    gap: 0.6
    row:
      - for: mark in some
        grow: 1
        fill: "{{ colour | tint(0.1) }}"
        radius: 1
        pad: ["{{ size / 16 }}", 0.7]
        column:
          - {text: "{{ mark.label }}", style: label, size: "{{ max(6, size / 2) }}", tracking: 0.02, leading: 1.05, align: center, colour: "{{ colour }}"}
          - {text: "{{ mark.value }}", style: name, size: "{{ size }}", min: 6.5, leading: 1.05, align: center}
