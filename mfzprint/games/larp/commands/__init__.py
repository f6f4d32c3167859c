"""The LARP's commands. Like those in cli/, each imports what it needs when it runs."""
