"""Classes at work: what is assigned, exams, the projector, the gradebook, and who may see a key."""
