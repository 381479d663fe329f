"""One file for each game, which says where its piles lie."""
