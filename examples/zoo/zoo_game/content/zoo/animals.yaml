# The animals. Each gets a card.

- {name: {en: Ant, ru: Муравей}, legs: 6}
- {name: {en: Hen, ru: Курица}, legs: 2}
