"""The ways to play a game. Each is one object, which the host and the screens ask."""
