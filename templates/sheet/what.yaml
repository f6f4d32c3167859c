# The line above a sheet's pieces. Values: document, page, pages.
box:
  - {use: sheet-title, document: "{{ document }}"}
  - {text: "{{ say('sheet.page', page=page, pages=pages) }}", style: margin, align: right, valign: center}
