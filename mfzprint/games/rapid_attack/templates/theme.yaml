# The dice are these colours in every look, since they stand for those on the table.
# In grey they run from white through yellow, green and red to blue.
colours:
  die-white: "#1b1f24"
  die-yellow: "#f5b800"
  die-green: "#35a04a"
  die-red: "#d12a22"
  die-blue: "#1443a6"
