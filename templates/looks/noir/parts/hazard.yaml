takes: {step: 4}
role: decor
fill: wine
box:
  - {pattern: chevrons, step: "{{ step / 3 }}", line: "{{ step / 10 }}", colour: steel}
