"""Every real card by name: reading card lists and decks, and searching them. See docs/card-list.md."""
