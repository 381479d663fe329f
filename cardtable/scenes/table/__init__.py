"""The table that all games share: layout, motion and gestures."""
