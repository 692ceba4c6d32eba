"""What a learner does, free of Flask: runs through sets, the course, practice, puzzles and the rule.

Functions take the `Database` and plain values. Who may see a key is for `webapp.classroom` to say.
"""
