"""Mines the puzzles that ship with the game, and proves them twice."""
