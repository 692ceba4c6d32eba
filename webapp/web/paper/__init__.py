"""What is taken away from the screen: worksheets, answer keys, the judge's card, and decks for Anki."""

from .routes import blueprint

__all__ = ["blueprint"]
