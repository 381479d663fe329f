"""The court cards and Jokers, assembled from faces, hair, headwear, robes and things to hold."""
