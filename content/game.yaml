# Settings for the whole project. Every line here is optional.
# In all these files, a line that starts with # is a comment.
format: 2

# Any text can be plain (title: Iron Dawn), or given in both languages like this.
title: {en: Iron Dawn, ru: Железный рассвет}

# The language of the sheets and of messages: en or ru.
language: en

# The type, colours and ornament: standard, fantasy, noir or plain.
look: standard

# How you usually print. A flag such as --paper letter overrides this for one build.
print:
  paper: a4             # a4, letter, a3, a5, or a size such as 210x330 or 4x6in
  card: poker           # poker, bridge, mini, or a size in mm such as 70x120
  sides: duplex-long    # for the LARP's cards: duplex-long, duplex-short, single or fold
  # back_offset: [0, 0] # if backs land off their fronts; "mfzprint calibrate" measures it

# Font files for letters that the built-in fonts lack. Paths start from this folder.
# fonts: [fonts/NotoSansJP-Regular.ttf]

# To read the LARP's characters from a registration site's export, in place of characters.yaml:
# roster:
#   source: export.csv
#   columns: {name: Character, hp: HP, dodge: Dodge, accuracy: Accuracy, cards: Skills}
#   filter: {Status: Accepted}
