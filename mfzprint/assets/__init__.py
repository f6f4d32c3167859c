"""What sheets are made from besides the content: the theme, words, fonts and pictures."""
