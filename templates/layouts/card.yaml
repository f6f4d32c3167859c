# A set's card. Values: see "Sets" in the manual's catalogue. A long text first takes a smaller type,
# then room from the art, then the smallest type; a longer one still goes on to another card.
design: [63, 88]
gives_way: true
with:
  deep: "{{ item.colour | deepen }}"
  roomy: "{{ not piece.crowded }}"
  scale: "{{ piece.scale if piece.scale < 1 else 1 }}"  # a small card needs its type drawn larger
  margin: "{{ 4.2 if scale > 0.62 else 2.6 / scale }}"
  inner: "{{ piece.width - 2 * margin }}"
  # A card that has only a name, or only a text, shows it large.
  slogan: "{{ item.name if not (slots.any.text or slots.any.art or slots.any.type or slots.any.details) else item.text if not (item.name or slots.has_art) else none }}"
  titled: "{{ item.name and not slogan }}"
  head_icon: "{{ item.icon if not slots.has_art or (item.image and not slots.any.type) or not (roomy or item.image) else none }}"
  art: "{{ item.image or (slots.has_art and roomy) }}"
  beside: "{{ art and slots.letters and piece.width > 1.2 * piece.height }}"
  wide: "{{ inner * 0.6 if beside else inner }}"
  across: "{{ slots.any.details and max(1, min(4, inner // (1.5 + slots.detail_letters * 1.2 / scale))) }}"
  free: "{{ max(20, piece.height - 23 - (25 if slots.any.qr else slots.any.signs and 8) - (slots.any.type and 5.7) - (across and 6.3 / scale * ((slots.any.details / across) | ceil)) - (slots.any.stats and (9 if slots.any.stats < 7 else 18))) }}"
  window: "{{ free * 0.53 if art and not beside else 0 }}"
  fixed: "{{ window and roomy and (slots.letters or (slots.any.text and not slots.any.no_art and (slots.any.type or slots.any.details))) }}"
  least: "{{ 6.5 if piece.scale < 1.23 else 8 / piece.scale }}"
  fitting: "{{ (2 * ((11.5 if slots.letters < 600 else 13.5) * (wide - 3.6) * (free - window - 3) / max(1, slots.letters)) ** 0.5) // 1 / 2 }}"
  usual: "{{ max(least + 1 if scale > 0.93 else 7 / scale, min(fitting, (18 if slogan else 10 if art else 12) + (scale < 0.8) * 2)) }}"
  size: "{{ usual if roomy else min(usual, max(least, 6 / piece.scale) + 3) }}"
  brief: "{{ slots.letters < 150 and not slots.notes }}"
split: true
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  # A crowded card has no imprint, and keeps that room for a serial or "1 / 2".
  - pad: ["{{ margin }}", "{{ margin }}", "{{ margin if roomy else margin + 0.9 + 2.1 / scale }}", "{{ margin }}"]
    gap: 0.9
    split: true
    column:
      - if: titled or slots.top_left or slots.top_right or head_icon
        repeat: true
        style: card-head
        fill: "{{ deep }}"
        min_height: 11.4
        gap: 1.6
        valign: center
        row:
          - {if: slots.top_left, use: set-corner, value: "{{ slots.top_left.value }}", label: "{{ slots.top_left.label }}", letters: "{{ slots.top_left.letters }}", colour: "{{ deep }}", scale: "{{ scale }}"}
          - text: "{{ item.name if titled else '' }}"
            style: serif
            size: "{{ 13 if item.name | length < (inner - (24 if slots.top_left or slots.top_right else 12)) / 2.1 else 10.5 if item.name | length < inner / 2.2 else 10 }}"
            min: tiny
            lines: "{{ 2 if item.name | length < 30 else 0 }}"
            leading: 1
            grow: 1
            pad: [0, 0, 0, "{{ 0 if slots.top_left else 0.8 }}"]
            colour: paper
          - {if: head_icon, icon: "{{ head_icon }}", size: 6, colour: "{{ deep if theme.low_ink else 'paper' }}"}
          - {if: slots.top_right, use: set-corner, value: "{{ slots.top_right.value }}", label: "{{ slots.top_right.label }}", letters: "{{ slots.top_right.letters }}", colour: "{{ deep }}", scale: "{{ scale }}"}
      - {if: window and not slots.any.no_art, use: set-window, grow: "{{ 0 if fixed else 1 }}", min_height: "{{ window if roomy else 17 }}", image: "{{ item.image }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - {if: slots.type or (slots.any.type and roomy), use: set-type, text: "{{ slots.type }}", icon: "{{ item.icon if item.image and not head_icon else none }}", colour: "{{ deep }}"}
      - {if: slots.details, use: set-details, details: "{{ slots.details }}", across: "{{ across }}", size: "{{ 8.6 / scale }}", colour: "{{ deep }}"}
      # If some cards have no art, it comes under the type line, which then stays in one place.
      - {if: window and slots.any.no_art, use: set-window, grow: "{{ 0 if fixed else 1 }}", min_height: "{{ window if roomy else 17 }}", image: "{{ item.image }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - if: slogan and item.name
        grow: 1
        valign: center
        gap: 4
        pad: [0, 1]
        column:
          - {if: roomy, use: set-flourish, colour: "{{ deep }}", length: 30}
          - {text: "{{ slogan }}", style: serif, size: "{{ 24 if slogan | length < 25 else 16 if roomy else 11 }}", min: 8, leading: 1.12, align: center, colour: "{{ deep }}"}
          - {if: roomy, use: set-flourish, colour: "{{ deep }}", length: 30}
      - {if: not (slots.letters or slogan or art), use: set-window, grow: 1, colour: "{{ deep }}"}
      - {if: fixed and not slots.letters, grow: 1, fill: "{{ deep | tint(0.05) }}", radius: 1, valign: center, column: [{use: set-flourish, colour: "{{ deep }}"}]}
      - if: slots.letters
        grow: "{{ 0 if art and not beside and not roomy else 1 }}"
        gap: 0.9
        split: true
        row:
          - {if: beside, use: set-window, width: "{{ inner - wide - 0.9 }}", image: "{{ item.image }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
          - grow: 1
            fill: "{{ none if slogan else deep | tint(0.05) }}"
            radius: 1
            pad: ["{{ 1.4 if roomy else 0.6 }}", "{{ 1.8 if roomy else 1 }}"]
            gap: "{{ size / 8 }}"
            valign: "{{ 'center' if roomy and not slogan and (brief or not slots.lead) else 'top' }}"
            split: true
            column:
              - {if: slogan, text: "{{ slogan }}", style: running-text, size: "{{ size * 0.9 if roomy else size }}", min: "{{ least }}", bold: "{{ slots.letters < 240 }}", leading: 1.2, hyphens: "{{ slots.letters >= 240 }}", grow: 1, pad: [1, 0.6], split: true}
              - {if: slots.lead, text: "{{ slots.lead }}", style: card, size: "{{ size - 0.5 }}", min: "{{ least }}", hyphens: false, colour: "{{ deep }}", align: "{{ 'auto' if brief else 'left' }}", split: true}
              - {if: item.text and not slogan, text: "{{ item.text }}", style: card, size: "{{ size }}", min: "{{ least }}", align: "{{ 'auto' if brief else 'left' }}", split: true}
              - {for: note in slots.notes, text: "{{ note }}", style: card, size: "{{ size }}", min: "{{ least }}", split: true}
              - {if: slots.flavour and (slots.lead or item.text or slots.notes), box: [], height: 0, edges: top, stroke: "{{ deep | tint(0.4) }}", line: 0.15, keep: true}
              - {if: slots.flavour, text: "{{ slots.flavour }}", style: card, italic: true, size: "{{ size - 0.5 }}", min: "{{ least }}", align: "{{ 'auto' if brief else 'left' }}", split: true}
              - {if: slogan and roomy, use: set-flourish, colour: "{{ deep }}", length: "{{ wide - 4.8 }}"}
      - {if: slots.any.signs or slots.qr, use: set-signs, signs: "{{ slots.signs }}", qr: "{{ slots.qr }}", colour: "{{ deep }}"}
      - if: slots.stats or slots.bottom_left or slots.bottom_right
        use: set-foot
        stats: "{{ slots.stats }}"
        left: "{{ slots.bottom_left }}"
        right: "{{ slots.bottom_right }}"
        room: "{{ inner }}"
        tile: "{{ 1.2 + slots.stat_letters * 1.4 / scale }}"
        colour: "{{ deep }}"
      - {if: roomy, use: set-imprint, text: "{{ set if titled else '' }}", room: "{{ inner - (36 if numbered else 2) }}", scale: "{{ scale }}", colour: "{{ deep }}"}
