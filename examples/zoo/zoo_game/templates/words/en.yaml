zoo:
  cards: Animals
  guide: Guide
  about: Who lives here
  legs: {one: "{n} leg", other: "{n} legs"}
