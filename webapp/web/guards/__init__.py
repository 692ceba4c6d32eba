"""What may turn a request away, whichever area it is for. `app` says in which order."""
