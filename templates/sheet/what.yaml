# The line above a sheet's pieces. Values: document, page, pages.
gap: 2u
valign: center
row:
  - {text: "{{ document }}", style: margin, bold: true, colour: ink}
  - {text: "{{ title }}", style: margin, grow: 1}
  - {text: "{{ say('sheet.page', page=page, pages=pages) }}", style: margin}
