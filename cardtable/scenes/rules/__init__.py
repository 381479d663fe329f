"""A game's illustrated rules."""
