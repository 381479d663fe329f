"""Robes and the cloths they are cut from, in card coordinates: the neck is at y = -80, the waist at 0."""

from scripts.art.courts.pen import bead, braid, cord, inked, jewel, panel, pearls, repeat
from scripts.art.palette import BRASS, GOLD, INK, PALE_GOLD, RED, STEEL, WHITE, Dye, Livery
from scripts.art.suits import pip
from scripts.art.svg import around, at, circle, dotted, line, mirrored, path, star

ERMINE = repeat(path("M0-4Q1 1 3 5L0 3.6L-3 5Q-1 1 0-4Z", INK) + circle(0, -5.6, 1.1, INK), 20, 13)


def brocade(suit: str, dye: Dye) -> str:
    """Each suit has its own weave."""
    match suit:
        case "S":
            scale = circle(0, 0, 13, dye.base, GOLD, 1.3) + line("M0-9V-2M-6-7L-3-2M6-7L3-2", dye.light, 1.2)
            return repeat(scale, 26, 13)
        case "H":
            ogee = line("M0-19C0-8 15-10 15 0C15 10 0 8 0 19", dye.dark, 2.2)
            return repeat(ogee + pip("H", 0, 0, 10, PALE_GOLD), 30, 19)
        case "D":
            return repeat(
                path("M0-16L12 0L0 16L-12 0Z", dye.base, GOLD, 1.2) + pip("D", 0, 0, 14, dye.dark), 24, 16
            )
        case _:
            return repeat(circle(0, 0, 10, dye.dark) + pip("C", 0, 0, 12, GOLD), 32, 16)


def _quilting(colour: str) -> str:
    return repeat(line("M-9 0L0-9L9 0", colour, 1.3) + circle(0, 0, 1.6, WHITE), 18, 9)


def king(suit: str, livery: Livery) -> str:
    mantle = "M0-96H34C70-92 112-84 130-58C146-36 150 0 152 50H-152C-150 0-146-36-130-58C-112-84-70-92-34-96Z"
    stole = {
        "S": "M26-98Q62-102 88-84C66-54 60-10 62 50H32C30-10 34-56 26-98Z",
        "H": "M26-98C70-98 112-86 128-60C104-40 62-36 30-46Z",
        "D": "M26-98L66-112L98-80L76-68L84-56L34 20Z",
        "C": "M26-98Q70-104 100-80Q100-58 78-56Q78-34 56-32Q56-6 30-4Z",
    }[suit]
    chain = "M-52-82C-44-18 44-18 52-82"
    return "".join((
        panel(mantle, livery.cloth.base, brocade(suit, livery.cloth)),
        panel("M-40-96H40L44 50H-44Z", livery.lining.base, _quilting(livery.lining.light)),
        mirrored(braid("M44-80Q40-20 48 50", RED.dark, 16), panel(stole, WHITE, ERMINE)),
        cord(chain, GOLD, 3),
        pearls(chain, 7.5, GOLD),
        dotted(chain, RED.base, 3.4, 8.9),
    ))  # fmt: skip


def standing_collar(livery: Livery) -> str:
    """A queen's lace collar, which fans out behind her head."""
    leaf = inked("M0 0L-11-74Q0-90 11-74Z", WHITE, 1.3) + line("M0-30V-68", STEEL, 1.6)
    leaf += circle(0, -74, 2.6, livery.cloth.base)
    return mirrored(*(at(8, -66, leaf, turn=bearing) for bearing in range(30, 91, 15)))


def queen(suit: str, livery: Livery, skin: Dye) -> str:
    shoulders = "M-12-84Q-18-76-60-70V0H66V-70Q28-76 24-84"
    neckline = {
        "S": "M-58-72L0-30L58-72",
        "H": "M-62-70Q-34-34 0-38Q34-34 62-70",
        "D": "M-54-72L-42-42H42L54-72",
        "C": "M-54-72C-44-28 44-28 54-72",
    }[suit]
    sleeve = "M54-72C82-78 112-64 116-38C130-18 140 10 142 50H60Z"
    bodice = panel(neckline + "L72 50H-72Z", livery.lining.base, _quilting(livery.lining.light))
    return "".join((
        inked(shoulders, skin.base),
        pearls("M-13-78Q4-54 26-79", 4),
        jewel(5, -59, 4.5, livery.cloth),
        bodice,
        mirrored(panel(sleeve, livery.cloth.base, brocade(suit, livery.cloth))),
        braid(neckline, livery.cloth.dark, 11, WHITE),
        mirrored(braid("M58-68Q50-20 58 50", livery.cloth.dark, 14), pearls("M114-38Q90-46 68-28", 5)),
    ))  # fmt: skip


def _pauldron() -> str:
    plates = (
        at(step * 9, step * 16, panel(
            "M56-88C86-96 116-80 120-52Q86-66 60-50Z", STEEL,
            line("M120-52Q86-66 60-50", GOLD, 11), line("M72-84Q94-84 106-72", WHITE, 3),
        ))
        for step in (2, 1, 0)
    )  # fmt: skip
    return "".join(plates)


def _slashed_puff(livery: Livery) -> str:
    slashes = "M64-86Q84-66 74-30M80-88Q106-68 94-30M98-84Q126-66 112-32"
    puff = panel(
        "M56-86C96-92 138-74 132-38Q96-22 60-36Z",
        livery.cloth.base,
        line(slashes, INK, 10),
        line(slashes, PALE_GOLD, 7.5),
    )
    return puff + braid("M132-36Q96-20 62-34", livery.cloth.dark, 10)


def jack(suit: str, livery: Livery) -> str:
    sleeves = "M-112-50H112Q146-20 148 50H-148Q-146-20-112-50Z"
    tabard = "M-18-84H24L64-72L60 50H-60L-64-72Z"
    buttons = (bead(0, y, 3.2, GOLD) for y in range(-48, 0, 11))
    if suit in "SD":
        gorget = "M-19-90Q4-80 27-92L44-80Q4-40-38-80Z"
        collar = panel(gorget, STEEL if suit == "S" else WHITE, line("M44-80Q4-40-38-80", GOLD, 10))
    else:
        folds = ((-26, -83), (34, -85), (-17, -78), (25, -79), (-7, -75), (15, -75), (4, -74))
        collar = "".join(
            at(x, y, inked("M-5-9Q0-12 5-9L7 7Q0 15-7 7Z", WHITE, 1.4), line("M0-3V7", STEEL, 2), turn=4 - x)
            for x, y in folds
        )
    return "".join((
        panel(sleeves, livery.lining.base, _quilting(livery.lining.light)),
        at(0, 13, mirrored(_pauldron() if suit == "S" else _slashed_puff(livery))),
        panel(tabard, livery.cloth.base, brocade(suit, livery.cloth)),
        mirrored(braid("M60-70Q50-30 58 50", RED.dark, 12)),
        cord("M0-70V0", livery.cloth.dark, 12),
        *buttons,
        at(0, 7, collar),
    ))  # fmt: skip


def sash(livery: Livery) -> str:
    """The band and clasp that hide the seam between a figure's two halves."""
    course = "M-170 0H170"
    chevrons = mirrored(*(at(x, 0, path("M-4-5H0L5 0L0 5H-4L1 0Z", PALE_GOLD)) for x in range(34, 170, 11)))
    band = cord(course, GOLD, 21) + line(course, INK, 15) + line(course, livery.cloth.dark, 13) + chevrons
    rosette = (
        inked(star(16, 29, 23), GOLD, 1.4) + bead(0, 0, 21, PALE_GOLD) + around(16, circle(0, -18, 1, BRASS))
    )
    return (
        at(0, 0, band, turn=11) + rosette + bead(0, 0, 15, livery.cloth.base) + path(star(4, 13, 3.6), WHITE)
    )
