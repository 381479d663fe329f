"""Cards, piles, views and matches: what every game shares. Standard library only."""
