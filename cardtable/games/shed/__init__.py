"""Shed."""
