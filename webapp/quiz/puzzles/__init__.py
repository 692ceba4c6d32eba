"""Puzzles: a Battle Phase played to its end against the server. See docs/puzzles.md."""
