"""Win Lane, Win Game."""
