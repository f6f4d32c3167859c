# The tokens to print. This list replaces the built-in one, so add your own below.
# Station, base and first-player markers are always printed as well.
#   shape   square (fastest to cut), round or hex
#   size    in mm; 25 if left out
#   count   how many; for stun and repair it comes from rules.yaml if left out
#   per     frame, squad or game

- {id: stun, name: {en: Stun, ru: Оглушение}, icon: stun, shape: square, size: 25, per: frame}
- {id: repair, name: {en: Repair, ru: Ремонт}, icon: repair, shape: square, size: 25, per: frame}
# - {id: smoke, name: Smoke, icon: smoke, shape: round, size: 30, count: 2, per: squad}
