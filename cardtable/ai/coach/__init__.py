"""The coach: chances, hints and the review of a game. Everything it says depends on a view alone."""
