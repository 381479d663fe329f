"""The interface icons: white, on a 24-unit grid, in the subset of SVG that pygame can load."""

from pathlib import Path

from scripts.art.suits import NAMES, pip
from scripts.art.svg import at, box, circle, disc, document, line, path, polar, polygon

WHITE = "#fff"


def _stroke(*outlines: str, width: float = 2) -> str:
    return "".join(line(outline, WHITE, width) for outline in outlines)


def _solid(*outlines: str) -> str:
    return "".join(path(outline, WHITE, WHITE, 2) for outline in outlines)


def _dots(*centres: tuple[float, float], radius: float = 1.3) -> str:
    return "".join(circle(x, y, radius, WHITE) for x, y in centres)


def _reflected(icon: str) -> str:
    return at(24, 0, icon, flip=True)


RING = _stroke(disc(12, 12, 9.5))
HEAD = _stroke(disc(12, 12, 10.4), width=1.8)
SPEAKER = _solid("M3 10H6.5L11 6V18L6.5 14H3Z")
BARS = _stroke("M13 6H15M13 12H18M13 18H21")
CHEVRON = _stroke("M9 5L16 12L9 19", width=2.4)
TO_END = _solid("M6 6L14 12L6 18Z") + _stroke("M18.5 5.5V18.5", width=2.4)
TURN = _stroke("M20 14.5A8.4 8.4 0 1 1 18.5 6.6L20.5 9", "M20.8 3.8V9.2H15.4")
GEAR = polygon(
    polar(radius, tooth * 45 + offset)
    for tooth in range(8)
    for radius, offset in ((7.3, -15), (9.8, -8), (9.8, 8), (7.3, 15))
)
STAR = polygon(polar(4.6 if corner % 2 else 10.5, corner * 36) for corner in range(10))

ICONS = {
    **{name: pip(suit, 12, 12, 24, WHITE) for suit, name in NAMES.items()},
    "star": pip("X", 12, 12, 24, WHITE),
    "sound-on": SPEAKER + _stroke("M15.2 9Q17.4 12 15.2 15", "M18.4 5.8Q23.6 12 18.4 18.2"),
    "sound-off": SPEAKER + _stroke("M16 9.2L21.6 14.8M21.6 9.2L16 14.8"),
    "sort-up": BARS + _stroke("M6 19V5M2.5 8.5L6 5L9.5 8.5"),
    "sort-down": _stroke("M13 6H21M13 12H18M13 18H15", "M6 5V19M2.5 15.5L6 19L9.5 15.5"),
    "pickup": _stroke(
        box(3, 5.5, 14, 16.5, 2.5), "M8 2H17Q21 2 21 6V17", "M10 9.5V17.5M7 14.8L10 17.8L13 14.8"
    ),
    "draw": _stroke(box(4.5, 2, 15, 20, 2.5), "M12 8.5V15.5M8.5 12H15.5"),
    "wait": _stroke("M5 3H19M5 21H19", "M7 3V6C7 10 17 14 17 18V21", "M17 3V6C17 10 7 14 7 18V21")
    + path("M8 21V19L12 16L16 19V21Z", WHITE),
    "pass": _stroke("M5 6L11 12L5 18M13 6L19 12L13 18", width=2.2),
    "lower": _stroke("M12 4V19M5.5 12.8L12 19.3L18.5 12.8", width=2.4),
    "at_most": _stroke("M5 3.5H19", "M12 9V20M6.5 15L12 20.5L17.5 15", width=2.4),
    "no_ten": _stroke("M4 8.5L7 6V18", box(12, 6, 8, 12, 4), "M2.5 21.5L21.5 2.5"),
    "hint": _stroke("M9 17C9 14 5.5 13 5.5 9A6.5 6.5 0 0 1 18.5 9C18.5 13 15 14 15 17Z", "M10 21H14"),
    "undo": _stroke("M8.5 4L3.5 9L8.5 14", "M4 9H15A5.5 5.5 0 0 1 15 20H10"),
    "rules": _stroke("M12 6.5Q8 3.3 2.5 4.5V18Q8 17 12 20Q16 17 21.5 18V4.5Q16 3.3 12 6.5V20"),
    "menu": _stroke("M4 6H20M4 12H20M4 18H20", width=2.2),
    "log": _stroke("M9 6H21M9 12H21M9 18H21") + _dots((4, 6), (4, 12), (4, 18), radius=1.5),
    "settings": at(12, 12, _stroke(GEAR, disc(0, 0, 3), width=1.9)),
    "stats": _solid(box(4, 13, 2, 7), box(11, 4, 2, 16), box(18, 9, 2, 11)),
    "back": _stroke("M20 12H4M11 5L4 12L11 19", width=2.2),
    "left": _reflected(CHEVRON),
    "right": CHEVRON,
    "close": _stroke("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5", width=2.2),
    "check": _stroke("M4 12.5L9.5 18L20 6.5", width=2.4),
    "plus": _stroke("M12 4.5V19.5M4.5 12H19.5", width=2.2),
    "minus": _stroke("M4.5 12H19.5", width=2.2),
    "play": _solid("M7.5 4.5L19.5 12L7.5 19.5Z"),
    "pause": _solid(box(6.5, 5, 2.5, 14), box(15, 5, 2.5, 14)),
    "first": _reflected(TO_END),
    "last": TO_END,
    "person": _stroke(disc(12, 7.5, 4.2), "M4 21C4 13.5 20 13.5 20 21"),
    "computer": _stroke(box(4.5, 7.5, 15, 13, 3), "M12 7V4M1.8 12.5V15.5M22.2 12.5V15.5M10 17H14")
    + _dots((9, 12.6), (15, 12.6), (12, 3), radius=1.6),
    "cards": _stroke(box(9, 3, 12, 16.5, 2), "M5.5 7.2L3.2 7.9L6.5 21.6L11 20.6"),
    "dunce": _solid("M12 2.5L18 18H6Z") + _stroke("M3.5 21H20.5"),
    "trophy": _stroke("M7 3H17V9A5 5 0 0 1 7 9Z", "M12 14V20M7.5 21H16.5")
    + _stroke("M7 5H3Q2.6 11 7.5 11.5M17 5H21Q21.4 11 16.5 11.5", width=1.8),
    "flame": _stroke("M12 2.5C13 7 19 9 19 14.8A7 6.7 0 0 1 5 14.8Q5 11.5 7.2 9L9 11Q9 5.5 12 2.5Z")
    + path("M12 13Q15 15.8 14.5 17.5A2.6 2.6 0 0 1 9.5 17.5Q9 15.8 12 13Z", WHITE),
    "blaze": path(
        "M12 0.5C13.5 6 18.5 9 18.5 16A6.5 7 0 0 1 5.5 16Q5.5 12 7.5 9L9.3 11.5Q9 5 12 0.5Z", WHITE
    ),
    "skip": RING + _stroke("M5.5 18.5L18.5 5.5"),
    "reverse": _stroke("M4 7.5H20M16 3.5L20 7.5L16 11.5", "M20 16.5H4M8 12.5L4 16.5L8 20.5"),
    "eye": _stroke("M2 12C7 3 17 3 22 12C17 21 7 21 2 12Z") + _dots((12, 12), radius=3.2),
    "eye-off": _stroke(
        "M6 7.3Q3.7 9 2 12C5.6 18.4 12 20.3 17.2 17.2", "M11 5.3C15.3 5 19.3 7.2 22 12Q21.3 13.3 20.3 14.4"
    )
    + _stroke("M3 3L21 21", "M9.6 10A3.1 3.1 0 0 0 14 14.4"),
    "clockwise": TURN,
    "anticlockwise": _reflected(TURN),
    "warning": _stroke("M12 3L22 20.5H2Z", "M12 10V13.8") + _dots((12, 17.2), radius=1.2),
    "music": _stroke("M9 18V5.5L20 3V16M9 9.5L20 7") + _dots((6.5, 18), (17.5, 16), radius=3.4),
    "link": _stroke("M10 5H6Q4 5 4 7V18Q4 20 6 20H17Q19 20 19 18V14", "M14.5 3H21V9.5M21 3L11.5 12.5"),
    "folder": _stroke("M2.5 6.5q0-2 2-2H9l2.5 3h8q2 0 2 2V18q0 2-2 2H4.5q-2 0-2-2Z"),
    "keyboard": _stroke(box(2, 5, 20, 14, 2.5), "M8 15.3H16")
    + _dots(*((x, 8.8) for x in (6, 10, 14, 18)), *((x, 11.9) for x in (8, 12, 16)), radius=1),
    "learn": _stroke("M12 4L22 9L12 14L2 9Z", "M6 11.5V17Q12 22 18 17V11.5M22 9V15"),
    "replay": _reflected(TURN) + path("M10.3 9.3L15 12.2L10.3 15.1Z", WHITE, WHITE, 1),
    "restart": _stroke(
        "M4 10A8.3 8.3 0 0 1 19.8 8.6M20.5 3.8V9H15.3", "M20 14A8.3 8.3 0 0 1 4.2 15.4M3.5 20.2V15H8.7"
    ),
    "flag": _stroke("M5 21.5V4C10 1 14 7 20 4V14C14 17 10 11 5 14"),
    "info": RING + _stroke("M12 11.3V16.8") + _dots((12, 7.6)),
    "chart": _stroke("M3 3V21H21", "M7 15.5L11 10L15 13.5L20.5 6"),
    "bolt": _solid("M13.5 2.5L5 13.3H11.5L10.5 21.5L19 10.7H12.5Z"),
    "star-outline": at(12, 12.6, _stroke(STAR, width=1.8)),
    "export": _stroke("M12 3V15M7 10.2L12 15.2L17 10.2", "M4 15V19Q4 21 6 21H18Q20 21 20 19V15"),
    "bin": _stroke("M3.5 6.5H20.5M9 6V3H15V6", "M5.8 7L6.8 21H17.2L18.2 7", "M10 11V17M14 11V17"),
    "merge": _stroke("M3 5C11 5 8 12 15 12H21M3 19C11 19 8 12 15 12", "M17 8L21 12L17 16"),
    "phone": _stroke(box(6.5, 2, 11, 20, 2.5), "M10.8 18.3H13.2"),
    "calendar": _stroke(box(3, 5, 18, 16, 2.5), "M3 10H21M8 2.8V6.5M16 2.8V6.5")
    + _dots((8, 14), (12, 14), (16, 14), (8, 17.5), (12, 17.5), radius=1.1),
    "puzzle": _stroke(
        "M3.5 7.5H8.2A2.9 2.9 0 1 1 12.3 7.5H17V12.2A2.9 2.9 0 1 1 17 16.3"
        "V21H3.5V16.6A2.7 2.7 0 1 0 3.5 11.9Z"
    ),
    "copy": _stroke(box(8.5, 8.5, 12.5, 12.5, 2.5), "M5 15.5Q3 15.5 3 13V5.5Q3 3 5.5 3H13Q15.5 3 15.5 5"),
    "pencil": _stroke("M3.5 20.5L4.6 15.4L16 4A2.83 2.83 0 0 1 20 8L8.6 19.4Z", "M14 6L18 10"),
    "home": _stroke("M2.5 11.5L12 3L21.5 11.5", "M5 9.5V21H9.8V14.5H14.2V21H19V9.5"),
    "smile": HEAD
    + _dots((8.6, 9.6), (15.4, 9.6), radius=1.4)
    + _stroke("M7.8 14.2Q12 19 16.2 14.2", width=1.8),
    "laugh": HEAD
    + _stroke("M6.8 9.8Q8.5 7 10.2 9.8M13.8 9.8Q15.5 7 17.2 9.8", width=1.6)
    + path("M7.2 13H16.8A4.8 5 0 0 1 7.2 13Z", WHITE, WHITE, 1),
    "gasp": HEAD + _dots((8.6, 8.8), (15.4, 8.8), radius=1.6) + _stroke(disc(12, 15.4, 2.4), width=1.7),
    "wince": HEAD
    + _stroke(
        "M7 7.8L10 9.6L7 11.4M17 7.8L14 9.6L17 11.4", "M7.8 16.4L9.9 15L12 16.4L14.1 15L16.2 16.4", width=1.6
    ),
    "ponder": HEAD
    + _dots((8.6, 10.6), (15.4, 10.6))
    + _stroke("M13.2 7.2Q15.2 5.8 17 7.6M8.6 16.6L15 15", width=1.6),
}


def write_icons(folder: Path) -> None:
    for name, drawing in ICONS.items():
        (folder / f"{name}.svg").write_text(document(24, 24, drawing), encoding="utf-8", newline="\n")
