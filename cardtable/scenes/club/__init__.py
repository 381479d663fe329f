"""The club's regulars on the screen: their page, their challenges, and what they say."""
