takes: {heading: "", event: ""}
column:
  - {use: paper-head, heading: "{{ heading }}", above: "{{ event }}", aside: "{{ words.larp.register.secret }}"}
