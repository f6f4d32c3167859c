# Values: token, and squad (none for a shared token). The ground is alike on all sides.
design: [25, 25]
with:
  colour: "{{ (squad.colour if squad else theme.colours.steel) | deepen }}"
  square: "{{ token.shape == 'rect' }}"
  dark: "{{ token.id == 'stun' }}"
  named: "{{ token.size >= (17 if square else 22) }}"
fill: "{{ colour | tint(0.3) }}"
bleed: true
box:
  - width: "{{ 21.4 if square else 22 }}"
    height: "{{ 21.4 if square else 22 }}"
    fill: "{{ colour if dark else 'paper' }}"
    stroke: "{{ colour }}"
    line: 0.4
    chamfer: "{{ 2.6 if square else 0 }}"
    shape: "{{ 'rect' if square else 'round' }}"
    with: {ink: "{{ 'paper' if dark else colour }}"}
    box:
      - {icon: "{{ token.icon }}", size: "{{ 12 if named else 15 }}", colour: "{{ ink }}", anchor: center, at: ["{{ 0 if square or not squad else 1.5 }}", "{{ (-2 if square else -2.8) if named else 0 }}"]}
      - {if: squad, icon: "{{ squad.emblem }}", size: 3.8, colour: "{{ ink }}", anchor: "{{ 'top-left' if square else 'left' }}", at: [1.1, "{{ 1.1 if square else -1 }}"]}
      - if: named
        text: "{{ token.name }}"
        style: name
        size: 7.5
        min: tiny
        lines: 2
        leading: 0.95
        width: "{{ 19.5 if square else 16 }}"
        align: center
        valign: center
        anchor: center
        at: [0, "{{ 7.2 if square else 5.6 }}"]
        colour: "{{ ink }}"
