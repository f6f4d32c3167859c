takes: {step: 4}
role: decor
fill: hazard
box:
  - {pattern: rings, step: "{{ step }}", line: "{{ 0.1 + step / 30 }}", colour: steel}
