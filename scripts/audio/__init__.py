"""The score, the band and the studio behind the built-in sounds."""
