# The cast. Each character gets a passport and a deck. Rename the first, and add the others.

- id: first
  name: {en: First character, ru: Первый персонаж}
  hp: 10
  dodge: 2
  accuracy: 2
  cards: [strike]
