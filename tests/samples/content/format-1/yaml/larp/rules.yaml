# House rulings (†), where the source rules are silent. These are the built-in values: change
# any, and delete those you keep.

distance:
  farthest: 4     # † distances run from 1 (arm's length) to this, which is out of the fight
  replica: 1      # † where a fight starts after a strike with a replica
  sock: 2         # † and after a sock
  move: 1         # † how much one move changes it

wounded_at: 0           # † the hit points at which a character is heavily wounded
modifiers_stack: true   # † different modifiers add up, each once; if false, only one counts

# The source's section on fleeing is lost. Until you write yours, the sheet says to ask a master.
# fleeing: Whoever reaches the farthest distance has a head start of ten slow counts.

# † Two rulings are only words: added_cards and counting. To replace one:
# rulings:
#   counting: Only a master may count a deck.
