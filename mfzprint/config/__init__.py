"""How a project is to be printed: game.yaml, and the options of one build."""
