"""The inks the cards are printed in. They are few and flat, so that a sheet fits in 256 colours."""

from dataclasses import dataclass

IVORY = "#FBF6E9"
WHITE = "#FFFFFF"
PARCHMENT = "#F1E4C3"
INK = "#1B1A22"
GOLD = "#E2B04A"
PALE_GOLD = "#F5D98B"
BRASS = "#A8782A"
STEEL = "#C3CFD8"
WOOD = "#7A4526"


@dataclass(frozen=True)
class Dye:
    """A colour with its shadow and its highlight (for skin, its blush)."""

    base: str
    dark: str
    light: str


RED = Dye("#C21F30", "#861527", "#E4665F")
BLUE = Dye("#1558B8", "#123672", "#6C9FE0")
NAVY = Dye("#24386B", "#151F40", "#6C86BD")
GREEN = Dye("#14733C", "#0C4729", "#63B07A")
TEAL = Dye("#17666E", "#0E3F49", "#62AEAB")
BLACK = Dye("#2E2D3A", INK, "#77768A")
GILT = Dye(GOLD, BRASS, PALE_GOLD)

FAIR = Dye("#F9DFC4", "#E8B693", "#F5C3AC")
OLIVE = Dye("#E8B98A", "#CC9262", "#E4A27C")
BROWN = Dye("#B97C52", "#955A38", "#BE6C4C")

SILVER = Dye("#ECEAE6", "#9496A4", WHITE)
AUBURN = Dye("#B4532A", "#6E2A16", "#DE8A4C")
CHESTNUT = Dye(WOOD, "#45240F", BRASS)


@dataclass(frozen=True)
class Livery:
    """How one suit is coloured: the ink of its pips, and the two cloths its court wears."""

    ink: str
    cloth: Dye
    lining: Dye


DECKS = {
    "classic": {
        "C": Livery(INK, TEAL, BLACK),
        "D": Livery(RED.base, RED, GILT),
        "H": Livery(RED.base, RED, NAVY),
        "S": Livery(INK, NAVY, BLACK),
    },
    "four-colour": {
        "C": Livery(GREEN.base, GREEN, BLACK),
        "D": Livery(BLUE.base, BLUE, GILT),
        "H": Livery(RED.base, RED, NAVY),
        "S": Livery(INK, BLACK, NAVY),
    },
}
JOKERS = {"R": Livery(RED.base, RED, GILT), "B": Livery(INK, BLACK, GILT)}
