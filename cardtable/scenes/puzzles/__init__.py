"""Puzzles: the collection, and one on the table."""
