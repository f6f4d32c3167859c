# The catalogue of icons. Value: icons.
split: true
gap: 2u
column:
  - {use: paper-head, repeat: true, heading: "{{ words.print.icons.title }}", above: "{{ title }}"}
  - {text: "{{ words.print.icons.lead }}", style: compact, repeat: true}
  - columns: 10
    split: true
    gap: 1.2
    grid:
      - for: each in icons
        gap: 0.2
        column:
          - {icon: "{{ each.icon }}", size: 12, colour: navy}
          - {text: "{{ each.name }}", style: name, size: 7.5, min: tiny, align: center}
          - {text: "{{ each.others }}", style: note, size: tiny, leading: 1.05, align: center, hyphens: false}
