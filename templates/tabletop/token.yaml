# Values: token, and squad (none for a shared token). The ground is alike on all sides.
# A small token has room for its icon alone; or, if it has no icon, for its name alone.
design: [25, 25]
with:
  colour: "{{ (squad.colour if squad else theme.colours.steel) | deepen }}"
  square: "{{ token.shape == 'rect' }}"
  named: "{{ token.size >= (20 if square else 24) }}"
  side: "{{ 21.6 if square else 22.4 }}"
fill: "{{ colour | tint(0.3) }}"
bleed: true
box:
  - width: "{{ side }}"
    height: "{{ side }}"
    fill: "{{ 'caution' if token.id == 'stun' else 'paper' }}"
    chamfer: "{{ 2.4 if square else 0 }}"
    shape: "{{ 'rect' if square else 'round' }}"
    clip: true
    box:
      - if: not named and not token.icon
        text: "{{ token.name }}"
        style: name
        size: title
        min: tiny
        lines: 3
        pad: [5, 1.5, 3, 1.5]
        align: center
        valign: center
      - if: named or token.icon
        column:
          - {icon: "{{ token.icon or 'brick' }}", grow: 1, scale: 0.86, colour: steel, pad: ["{{ 0 if square else 1 }}", 0, 0, "{{ 2.5 if squad else 0 }}"]}
          - text: "{{ token.name if named else '' }}"
            style: name
            size: 7.5
            min: tiny
            lines: 2
            leading: 0.95
            min_height: "{{ (5.4 if square else 7.4) if named else 3.5 }}"
            pad: "{{ [0.4, 1.2] if square else [0.6, 3.6, 2.9, 3.6] }}"
            align: center
            valign: center
            fill: "{{ colour }}"
            edges: top
            colour: paper
      - {if: squad, icon: "{{ squad.emblem }}", size: 4.2, colour: "{{ colour }}", at: "{{ [1, 1] if square else [1.5, 7.5] if named or token.icon else [9.1, 1] }}"}
