# Settings for the whole project. In all these files, a line that starts with # is a comment.
format: 2

title: {en: My event, ru: Моя игра}

# The language of the sheets and of messages: en or ru.
language: en

# The type, colours and ornament: standard, fantasy, noir or plain.
look: plain
