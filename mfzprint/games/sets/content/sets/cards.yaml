# A set of cards. A field of your own, such as "price", is printed as a labelled mark.

- id: bread
  name: {en: Warm loaf, ru: Тёплый каравай}
  text:
    en: Sells first, and smells of it. **Draw a card.**
    ru: Расходится первым, на один запах. **Возьмите карту.**
  icon: bread
  colour: orange
  quantity: 4
  price: 1
  weight: 1

- id: rope
  name: {en: Good rope, ru: Крепкая верёвка}
  text:
    en: Tie two wares together, and sell them as one.
    ru: Свяжите два товара и продайте их как один.
  icon: rope
  colour: green
  quantity: 3
  price: 3
  weight: 2

- id: ring
  name: {en: Doubtful ring, ru: Сомнительный перстень}
  text:
    en: Worth *nothing* if it is still in your hand at sunset.
    ru: Не стоит *ничего*, если на закате он ещё у вас.
  icon: ring
  colour: purple
  quantity: 2
  price: 8
  weight: 0
