"""Faces for the court cards and the portraits, turned a little to the left.

The origin is at eye level. The middle of the face is at x = -10, the crown at y = -56, the chin near y = 53.
"""
