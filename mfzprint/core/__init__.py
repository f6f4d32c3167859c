"""What every other package uses: problems, messages, text, lengths, limits and files."""
