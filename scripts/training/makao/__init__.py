"""Makao, compiled for self-play."""
