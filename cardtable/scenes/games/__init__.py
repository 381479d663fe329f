"""One table for each game: where its piles lie, what a gesture means, which badges show."""
