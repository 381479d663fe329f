"""The scene of Win Lane, Win Game."""
