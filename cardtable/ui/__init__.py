"""The window, cards, text, widgets, motion and sound. Knows no game."""
