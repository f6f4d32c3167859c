legs: {en: legs, ru: Ноги|Лапы}
file.animals: {en: animals, ru: Животные}
