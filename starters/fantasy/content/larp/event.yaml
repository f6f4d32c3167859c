# The plot, for masters only.
#
# Lady Agatha, a dragon, leases the valley of Warmford from the Crown, and her fire keeps out both
# the tax collector and Old Rime, the winter wolf. She has been dead for seven years. Four Stokers
# keep her smoke rising, and spend her tribute on coal. One of them, Anselm, lost the coal money
# at dice and bought peat. Now the cave is cooling, and the lease runs out on Sunday. Nobody knows
# that Tilly, who minds the geese, is Agatha's daughter.
#
#   Friday     The Audit and the Lances arrive, and each leader gets their faction's three seals.
#              Hide six clues, and the three Dragon seals in the cave. Wolves at dusk.
#   Saturday   The smoke stops at noon. Someone gets into the cave; the town holds a trial.
#   Sunday     Old Rime comes at noon. At sunset, the first to lay four different seals on the
#              lease names the valley's keeper. If nobody does, the Crown takes it back.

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
