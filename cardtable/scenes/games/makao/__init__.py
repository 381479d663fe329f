"""The scene of Makao."""
