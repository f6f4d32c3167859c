# The foot of a document that runs over pages. Values: document, page, pages.
valign: bottom
gap: 2u
row:
  - {text: "{{ document }}", style: margin, bold: true}
  - {text: "{{ title }}", style: margin, grow: 1}
  - {text: "{{ say('sheet.page', page=page, pages=pages) }}", style: margin}
