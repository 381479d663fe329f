"""The four suit shapes and the Jokers' star, each 100 units tall about the origin."""

from scripts.art.svg import at, path, polar, polygon

NAMES = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}

OUTLINES = {
    "C": """M0-50C13-50 23-40 23-28C23-21 20-15 15-10C19-12 23-13 27-13C40-13 49-3 49 10C49 23 39 33 27 33
        C17 33 9 28 4 19C5 33 9 43 19 50H-19C-9 43-5 33-4 19C-9 28-17 33-27 33C-39 33-49 23-49 10
        C-49-3-40-13-27-13C-23-13-19-12-15-10C-20-15-23-21-23-28C-23-40-13-50 0-50Z""",
    "D": "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
    "H": """M0-26C4-39 13-46 25-46C39-46 48-35 48-21C48 4 17 21 0 49C-17 21-48 4-48-21
        C-48-35-39-46-25-46C-13-46-4-39 0-26Z""",
    "S": """M0-50C14-27 45-13 45 11C45 24 36 33 24 33C15 33 8 28 4 21C5 34 9 43 19 50H-19
        C-9 43-5 34-4 21C-8 28-15 33-24 33C-36 33-45 24-45 11C-45-13-14-27 0-50Z""",
    "X": polygon((x, y + 5) for x, y in (polar(22 if step % 2 else 52, 36 * step) for step in range(10))),
}


def pip(suit: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    return at(x, y, path(OUTLINES[suit], colour), scale=size / 100, turn=turn)
