# The project's logo, on white; with none, an icon.
takes: {icon: none, size: 10, colour: navy}
group:
  - {if: logo, width: "{{ 1.6 * size }}", height: "{{ size }}", fill: paper, radius: 0.8, pad: "{{ size / 16 }}", box: [{image: "{{ logo }}"}]}
  - {if: icon and not logo, icon: "{{ icon }}", size: "{{ size }}", colour: "{{ colour }}"}
