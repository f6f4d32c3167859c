# The number on a booklet's inner page. Value: page.
box:
  - {text: "{{ page }}", style: margin, anchor: "{{ 'bottom-right' if page % 2 else 'bottom-left' }}"}
