"""The names of the pictures in assets/portraits. Saved games and people's records hold them."""

from cardtable.model.regulars import REGULARS

SPACEFARERS = ("dockmaster", "smuggler", "keeper")
GUESTS = ("aviator", "scholar", "dancer", "captain", "painter", "reporter", "gardener", "rascal")
EMBLEMS = ("fox", "owl", "cat", "moon", "rose", "crown", "trumpet", "anchor")

CHOICES = (*GUESTS, *EMBLEMS)
"""What a person may choose from."""
PORTRAITS = (*REGULARS, *SPACEFARERS, *CHOICES)
