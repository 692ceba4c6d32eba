"""Who is at the browser, as its cookie tells: a learner or a teacher, their language and their format."""
