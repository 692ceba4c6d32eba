"""What may turn a request away or make it wait, whichever area it is for. `app` says in which order."""
