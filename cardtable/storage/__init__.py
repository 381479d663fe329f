"""Settings, saved games and statistics on disk."""
