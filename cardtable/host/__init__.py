"""Runs one game: turns, computers, the thinking process, undo and conceding."""
