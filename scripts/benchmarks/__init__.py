"""Measures speed and strength."""
