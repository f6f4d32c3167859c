# A weapon's reach on a ruler's strip, which is "strip" mm long and begins "start" mm from zero.
takes: {reach: none, start: 0, strip: 180, y: 0, colour: steel}
with: {length: "{{ min(strip, 10 * reach.value - start) }}", roomy: "{{ length > (78 if reach.name else 38) }}"}
box:
  - if: length > 0
    group:
      - {box: [], at: [0, "{{ y }}"], width: "{{ length }}", height: 3.1, fill: "{{ colour | tint(0.22) }}"}
      - {box: [], at: [0, "{{ y + 2.9 }}"], width: "{{ length }}", height: 0.2, fill: "{{ colour }}", solid: true}
      - {if: 10 * reach.value - start <= strip, box: [], at: ["{{ length - 0.8 }}", "{{ y + 0.4 }}"], width: 0.8, height: 2.7, fill: ink, solid: true}
      # All labels start alike, so that none stands over the end of another bar.
      - at: ["{{ 1.5 if roomy else length + 1.5 }}", "{{ y }}"]
        width: "{{ 90 if reach.name else 43 }}"
        height: 3.1
        gap: 1
        valign: center
        row:
          - {icon: "{{ reach.icon }}", size: 2.8}
          - {text: "{{ reach.name or words.tabletop.kinds[reach.kind] }} · {{ say('tabletop.cm', n=reach.value) }}{{ reach.mark }}", style: name, size: small, min: tiny, leading: 1}
