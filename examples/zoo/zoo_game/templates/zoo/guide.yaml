# The list of animals. Value: names.
split: true
gap: 2u
column:
  - {text: "{{ words.zoo.about }}", style: serif, role: h2}
  - {for: name in names, text: "{{ name }}", role: item}
