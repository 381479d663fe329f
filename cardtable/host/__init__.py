"""Runs a match and a sitting: turns, computers, the thinking process, undo, conceding and saving."""
