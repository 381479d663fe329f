"""What each game shows on the page, which draws whatever it is given."""
