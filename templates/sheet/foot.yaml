# The foot of a document that runs over pages. Values: document, page, pages.
pad: [3, 0, 0, 0]
box:
  - {use: sheet-title, document: "{{ document }}"}
  - {text: "{{ say('sheet.page', page=page, pages=pages) }}", style: margin, align: right, valign: center}
