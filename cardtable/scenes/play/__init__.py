"""The scenes that happen at a table: a game, a lesson, a review."""
