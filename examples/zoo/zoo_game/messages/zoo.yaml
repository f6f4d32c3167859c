odd-legs:
  en: ["{who} has an odd number of legs.", Count them again.]
  ru: ["У «{who}» нечётное число ног.", Пересчитайте их.]
