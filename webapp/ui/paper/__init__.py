"""What is taken away from the screen: worksheets, answer keys and decks for Anki."""
