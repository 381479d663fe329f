"""What all card faces share: the size, the corner indices and the pip layouts.

A card is drawn about its centre, so that a half turn gives the other end.
"""

from scripts.art.suits import pip
from scripts.art.svg import Point, around, at, group, lettering

WIDTH, HEIGHT = 360, 504

INDEX_X = -139
# The widest ranks are narrowed to stay inside the strip that a tight fan leaves showing.
NARROWING = {"10": 0.72, "Q": 0.92, "K": 0.92, "A": 0.95}

SIDE, END = 61, 162
PIP_SIZES = {"2": 100, "3": 100, "9": 70, "T": 70}


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-SIDE, SIDE)]


def _middles(*rows: float) -> list[Point]:
    return [(0, y) for y in rows]


PIP_LAYOUTS = {
    "2": _middles(-END + 12, END - 12),
    "3": _middles(-END + 12, 0, END - 12),
    "4": _pairs(-END, END),
    "5": _pairs(-END, END) + _middles(0),
    "6": _pairs(-END, 0, END),
    "7": _pairs(-END, 0, END) + _middles(-END / 2),
    "8": _pairs(-END, 0, END) + _middles(-END / 2, END / 2),
    "9": _pairs(-END, -END / 3, END / 3, END) + _middles(0),
    "T": _pairs(-END, -END / 3, END / 3, END) + _middles(-END * 2 / 3, END * 2 / 3),
}


def indices(rank: str, suit: str, ink: str) -> str:
    label = "10" if rank == "T" else rank
    numeral = lettering(label, 90, ink, letter_spacing=-5 if rank == "T" else 0)
    narrowed = group(numeral, transform=f"scale({NARROWING.get(label, 1)} 1)")
    return around(2, at(INDEX_X, -178, narrowed), pip(suit, INDEX_X, -128, 52, ink))


def pips(rank: str, suit: str, ink: str) -> str:
    size = PIP_SIZES.get(rank, 78)
    if suit == "D":
        size *= 1.1  # A diamond covers less of its box than the other suits, and looks small beside them.
    return "".join(pip(suit, x, y, size, ink, turn=180 if y > 0 else 0) for x, y in PIP_LAYOUTS[rank])
