# States that change dodge and accuracy. They are listed on the quick reference, and a master
# writes them into a passport.

- {id: hunger, name: {en: Hunger, ru: Голод}, dodge: -1, accuracy: -1}
- {id: chill, name: {en: Chilled, ru: Озноб}, accuracy: -1}
- {id: load, name: {en: Heavy load, ru: Тяжёлый груз}, dodge: -1}
- {id: elixir, name: {en: Elixir, ru: Эликсир}, dodge: 1}
- {id: coffee, name: {en: Real coffee, ru: Настоящий кофе}, accuracy: 1}
