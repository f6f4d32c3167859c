# Unofficial paperwork for Mobile Frame Zero: Rapid Attack. You need its rulebook to play.

# skirmish or battle. It decides how many frames a company has.
size: skirmish

# One of the ruler's 8 units, in cm. Groups use 4 (five studs) or 5.
unit: 4

# How many play, if not one for each company. The first so many companies are printed.
# players: 2
