"""Choosing the seats, the house rules and the match."""
