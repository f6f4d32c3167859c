# Settings for the whole project. In all these files, a line that starts with # is a comment.
format: 2

# Any text can be plain (title: Salt Flats), or given in both languages like this.
title: {en: Raid on the Salt Flats, ru: Налёт на солончаки}

# The language of the sheets and of messages: en or ru.
language: en

# The type, colours and ornament: standard, fantasy, noir or plain.
look: standard

# How you usually print. A flag such as --paper letter overrides this for one build.
print:
  paper: a4             # a4, letter, a3, or a size such as 210x330
  card: poker           # poker, bridge, or a size in mm such as 70x120
