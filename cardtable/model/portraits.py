"""The names of the pictures in assets/portraits. Saved games and people's records hold them."""

from cardtable.model.regulars import REGULARS

SPACEFARERS = ("dockmaster", "smuggler", "keeper")
GUESTS = ("aviator", "scholar", "dancer", "captain", "painter", "reporter", "gardener", "rascal")
EMBLEMS = ("fox", "owl", "cat", "moon", "rose", "crown", "trumpet", "anchor")

CHOICES = (*GUESTS, *EMBLEMS)
"""What a person may choose from."""
PORTRAITS = (*REGULARS, *SPACEFARERS, *CHOICES)

COLOURS = {
    "coral": (255, 128, 112),
    "sky": (110, 190, 255),
    "lime": (170, 226, 92),
    "gold": (255, 206, 74),
    "violet": (190, 150, 255),
    "teal": (72, 214, 200),
    "pink": (255, 150, 206),
    "orange": (255, 164, 66),
    "snow": (238, 240, 245),
    "blue": (104, 128, 255),
    "green": (70, 184, 112),
    "sand": (206, 172, 132),
}
"""What tells people apart at a card night. Each is light enough to read on the table's dark panels."""
