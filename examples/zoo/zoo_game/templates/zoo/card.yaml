# An animal's card. Values: name, legs.
pad: 5
gap: 2u
column:
  - {text: "{{ name }}", style: serif, align: center}
  - {icon: claw, grow: 1, colour: navy}
  - {text: "{{ say('zoo.legs', n=legs) }}", style: name, size: lead, align: center}
