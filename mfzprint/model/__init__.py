"""What passes between the stages. It is plain data, and no stage is run from here."""
