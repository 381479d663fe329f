"""Search and move evaluation. Knows no game."""
