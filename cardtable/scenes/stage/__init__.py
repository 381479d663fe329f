"""The scene manager, and what every screen is built on."""
