"""Teachers' own sets: drafts that are edited, compared, imported, published and shared, and the bank.

`questions` and `drafts` hold the model, and `own_sets` reads and stores it. Work that can take long is handed
out as a `checking.Job`, which the caller runs at once or in a child process.
"""
