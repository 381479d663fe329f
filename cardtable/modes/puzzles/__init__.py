"""Proved puzzles: those that ship, one being solved, and what comes next."""
