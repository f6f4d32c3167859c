# A table's head. The heads numbered in "centred" (from 1) are centred.
takes: {heads: [], centred: [], fill: navy}
role: head
fill: "{{ fill }}"
pad: [1.2, 1u]
gap: 1u
valign: center
row:
  - {for: head in heads, text: "{{ head }}", style: label, colour: paper, align: "{{ 'center' if loop.index in centred else 'left' }}"}
