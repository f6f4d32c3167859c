takes: {step: 4}
role: decor
fill: hazard
box:
  - {pattern: stripes, step: "{{ step }}", colour: steel}
