# A set's badge. Values: see "Sets" in the manual's catalogue. Each line has room kept for the longest
# in the set, so that it stays in one place; a badge that is too full gives that up.
design: [86, 54]
gives_way: true
with:
  deep: "{{ item.colour | deepen }}"
  plain: "{{ slots.only_name and not item.serial }}"
box:
  - {use: set-ground, colour: "{{ item.colour }}"}
  - if: plain
    pad: "{{ 4.4 if piece.scale > 0.6 else 2.6 / piece.scale }}"
    column:
      - {use: badge-band, text: "{{ event or set }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - {text: "{{ item.name }}", style: serif, size: 26, min: 8, lines: 2, leading: 1, grow: 1, pad: 1, align: center, valign: center, colour: "{{ deep }}"}
      - {use: set-flourish, colour: "{{ deep }}", length: 40}
  - if: not plain
    with:
      roomy: "{{ not piece.crowded }}"
      scale: "{{ piece.scale if piece.scale < 1 else 1 }}"
      margin: "{{ 4.4 if scale > 0.6 else 2.6 / scale }}"
      inner: "{{ piece.width - 2 * margin }}"
      across: "{{ slots.any.details and max(1, min(6, inner // (1.5 + slots.detail_letters * 1.2 / scale))) }}"
      detail_rows: "{{ across and (slots.any.details / across) | ceil }}"
      lines: "{{ (slots.captions | length) + (2 if slots.any.text else 0) + (1 if slots.any.type else 0) + detail_rows }}"
      large: "{{ 14 if piece.crowded else 17 if lines > 3 else 20 if item.image or slots.qr else 23 if lines > 1 else 26 }}"
      one_line: "{{ item.name | length < (460 - (170 if item.image else 0) - (170 if slots.qr else 0)) * scale / large }}"
      cornered: "{{ slots.top_left or slots.top_right }}"
      footed: "{{ slots.bottom_left or slots.bottom_right }}"
    pad: "{{ margin }}"
    gap: 1
    column:
      - {if: not cornered, use: badge-band, text: "{{ event or set }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
      - if: cornered
        gap: 1
        valign: center
        row:
          - {if: slots.top_left, use: set-stat, width: 16, value: "{{ slots.top_left.value }}", label: "{{ slots.top_left.label }}", letters: "{{ slots.top_left.letters }}", colour: "{{ deep }}"}
          - {use: badge-band, grow: 1, text: "{{ event or set }}", icon: "{{ item.icon }}", colour: "{{ deep }}"}
          - {if: slots.top_right, use: set-stat, width: 16, value: "{{ slots.top_right.value }}", label: "{{ slots.top_right.label }}", letters: "{{ slots.top_right.letters }}", colour: "{{ deep }}"}
      - grow: 1
        gap: 2.5
        row:
          - {if: item.image, use: set-window, width: 22, image: "{{ item.image }}", colour: "{{ deep }}"}
          - grow: 1
            gap: 0.5
            pad: [0, 1]
            valign: center
            column:
              - {text: "{{ item.name }}", style: serif, size: "{{ large if one_line else 12 if large < 20 else large * 0.65 }}", min: 8, lines: "{{ 1 if one_line else 2 }}", leading: 1, min_height: "{{ 0 if piece.crowded else 10.2 if large < 20 else large * 0.555 }}", align: center, valign: center, colour: "{{ deep }}"}
              - for: caption in slots.captions
                with: {size: "{{ (12 if loop.first and lines < 4 else 9.5) if roomy else 8 }}", rows: "{{ 2 if caption.letters > (22 if item.image or slots.qr else 36) else 1 }}"}
                text: "{{ caption.value }}"
                style: compact
                bold: "{{ loop.first }}"
                size: "{{ size if rows == 1 or not roomy else min(size, 10.5) }}"
                min: tiny
                lines: "{{ rows if roomy and caption.value and caption.value | length <= 72 and scale > 0.9 else 0 }}"
                leading: 1.1
                hyphens: false
                min_height: "{{ rows * 0.39 * (size if rows == 1 else min(size, 10.5)) if roomy else 0 }}"
                align: center
              - if: slots.letters or (slots.any.text and roomy)
                min_height: "{{ (11 if lines < 4 else 7.5) if roomy else 0 }}"
                gap: 0.4
                column:
                  - {if: item.text, text: "{{ item.text }}", style: card, min: tiny, leading: 1.12, align: auto}
                  - {for: note in slots.notes, text: "{{ note }}", style: card, size: 8.5, min: tiny, leading: 1.12, align: auto}
                  - {if: slots.flavour, text: "{{ slots.flavour }}", style: card, italic: true, size: 8.5, min: tiny, leading: 1.12, align: auto}
          - {if: slots.qr, valign: center, column: [{qr: "{{ slots.qr }}"}]}
      - {if: slots.any.signs, use: set-signs, signs: "{{ slots.signs }}", colour: "{{ deep }}"}
      - {if: slots.details, use: set-details, details: "{{ slots.details }}", across: "{{ across }}", size: "{{ 8.6 / scale }}", colour: "{{ deep }}"}
      - {if: slots.any.details and roomy and not slots.details, box: [], height: "{{ detail_rows * (5.461 / scale + 0.7) - 0.7 }}"}
      - {if: footed, use: set-foot, left: "{{ slots.bottom_left }}", right: "{{ slots.bottom_right }}", room: "{{ inner }}", colour: "{{ deep }}"}
      - if: slots.type or (slots.any.type and roomy)
        text: "{{ slots.type }}"
        style: label
        size: 10
        tracking: 0.12
        min_height: 5.6
        pad: [0.6, 1]
        align: center
        valign: center
        radius: 1.2
        fill: "{{ deep | tint(0.16) }}"
        stroke: "{{ deep if theme.low_ink else none }}"
        edges: top
        line: 0.2
        colour: "{{ deep }}"
      - {if: roomy and not (slots.any.type or slots.any.details or slots.any.signs or footed) and lines < 4, use: set-flourish, colour: "{{ deep }}", length: 40}
      - {if: item.serial, text: "№ {{ item.serial }}", style: note, align: right}
