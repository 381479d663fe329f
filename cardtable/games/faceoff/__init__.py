"""Face Off."""
