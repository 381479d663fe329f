"""Please."""
