legs: {en: How many legs it has., ru: Сколько у животного ног.}
file.animals: {en: The animals., ru: Животные. Каждое получает карту.}
