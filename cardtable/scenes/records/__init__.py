"""Statistics and replays."""
