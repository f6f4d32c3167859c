# Labels to stick or tie on the props: bottles, chests and sacks.

- id: cough-drops
  name: {en: Anselm's cough drops, ru: Капли от кашля}
  icon: potion
  colour: "#35683a"
  text:
    en: My own recipe. I am never without them.
    ru: По рецепту Ансельма. Сам с ними не расстаюсь.

- id: gargle
  name: {en: Honey gargle, ru: Медовое полоскание}
  icon: herb
  colour: "#96690f"
  text:
    en: For the Burgomaster. Saturdays only.
    ru: Для господина бургомистра. Строго по субботам.

- id: old-scorcher
  name: {en: Old Scorcher, ru: Драконья особая}
  icon: mug
  colour: "#a8481f"
  text:
    en: Mead. Keep away from flames and auditors.
    ru: Медовуха. Беречь от огня и ревизоров.

- id: tribute
  name: {en: Tribute, ru: Дань}
  icon: chest
  colour: "#8a2f23"
  text:
    en: Counted by the dragon. No need to check.
    ru: Пересчитано драконом. Проверять незачем.

- id: best-coal
  name: {en: Best coal, ru: Уголь отборный}
  icon: flame
  colour: "#45403c"
  text:
    en: It is meant to be brown and soggy.
    ru: Бурый и сырой, потому что сорт такой.

- id: trophies
  name: {en: Eleven dragons' teeth, ru: Зубы драконов}
  icon: fang
  colour: "#5b4a78"
  text:
    en: Any likeness to a cow's is a coincidence.
    ru: Одиннадцать штук. Сходство с коровьими случайно.
