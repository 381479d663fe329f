"""Teaches the Win Lane master a mixed strategy, and trains a best response against it."""
