# The faces of the hit and miss cards. Each may have a name, a text and an icon; what you leave
# out stays as built in.

- id: hit
  name: {en: Hit, ru: Попал}
- id: miss
  name: {en: Miss, ru: Промах}
