# The event. Signed passports are tied to its id, so that the name can be reworded freely.
id: station-nine
name: {en: Station Nine, ru: Станция Девять}

# A number of days, or a list of labels or dates, such as [2027-06-11, 2027-06-12].
days:
  - {en: Friday, ru: Пятница}
  - {en: Saturday, ru: Суббота}
  - {en: Sunday, ru: Воскресенье}

# Whom players can ask. Printed on the quick reference.
masters:
  - {en: Day master, ru: Дневной мастер}
  - {en: Night master, ru: Ночной мастер}

# How many hit and miss cards each character gets:
#   cast               enough against every other character
#   worst-case         enough under every modifier too; this can triple the paper
#   {miss: 3, hit: 3}  the same for all, so that a change of cast changes no deck
supply: cast

# The masters' spare pool, and blanks for what gets invented during the game.
spares: {miss: 6, hit: 6}
blanks: {passports: 1, skills: 3, chips: 3}

# Which of the characters' "extra" fields the passport prints, and under what label.
extra:
  medical: {en: Medical note, ru: Противопоказания}

# With the address of your "mfzprint site", any phone's camera can check a signed passport.
# site: https://example.org/station-nine/
