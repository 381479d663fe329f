"""Makao."""
