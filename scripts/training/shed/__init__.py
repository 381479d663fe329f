"""Shed and Please, compiled for training."""
