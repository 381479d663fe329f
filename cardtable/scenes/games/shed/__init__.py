"""The scene of Shed and Please."""
