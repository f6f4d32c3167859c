zoo:
  cards: Животные
  guide: Путеводитель
  about: Кто здесь живёт
  legs: {one: "{n} нога", few: "{n} ноги", many: "{n} ног"}
