"""Fits and trains what the computer players know."""
