# Factions.
#   colour   a word such as blue, or a code in quotes
#   emblem   an icon that tells the faction apart in black and white
#   secret   yes keeps it off everything that another player can see

- id: town
  name: {en: Warmford, ru: Тёплый Брод}
  colour: "#a8481f"
  emblem: tower

- id: audit
  name: {en: The Royal Audit, ru: Королевская ревизия}
  colour: "#2b4c8c"
  emblem: crown

- id: lances
  name: {en: The Free Lances, ru: Вольные копья}
  colour: "#35683a"
  emblem: banner

- id: stokers
  name: {en: The Stokers, ru: Истопники}
  colour: "#45403c"
  emblem: flame
  secret: yes
