# The event. Signed passports are tied to its id, so that the name can be reworded freely.
id: warmford
name: {en: Midsummer at Warmford, ru: Солнцеворот в Тёплом Броде}

# A number of days, or a list of labels or dates.
days: [2027-06-18, 2027-06-19, 2027-06-20]

# Whom players can ask. Printed on the quick reference.
masters:
  - {en: Town master, ru: Мастер по городу}
  - {en: Forest master, ru: Мастер по лесу}

# How many hit and miss cards each character gets: cast is enough against every other character.
supply: cast

# The masters' spare pool, and blanks for what gets invented during the game.
spares: {miss: 6, hit: 6}
blanks: {passports: 1, skills: 3, chips: 3}

# A name badge for each character.
badges: yes

# Which of the characters' "extra" fields the passport prints, and under what label.
extra:
  goal: {en: Goal, ru: Цель}
