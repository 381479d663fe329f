"""The Aces: an engraved pip in a brass setting, grandest for the Ace of Spades."""

from scripts.art.palette import BRASS, GOLD, IVORY, PALE_GOLD, PARCHMENT, Livery
from scripts.art.suits import OUTLINES
from scripts.art.svg import around, at, circle, clipped, group, lettering, line, mirrored, path, polygon, star


def _palmette(colour: str, reach: float) -> str:
    """A fan of seven leaves rising from the origin."""
    leaf = path("M0-6C-3-34-13-70 0-100C13-70 3-34 0-6Z", colour)
    return "".join(at(0, 0, leaf, turn=21 * n, scale=reach / 100 * (1 - abs(n) * 0.14)) for n in range(-3, 4))


def _inlaid(suit: str, size: float, ink: str) -> str:
    """A large pip with a gold line set just inside its edge."""
    outline, unit = OUTLINES[suit], 100 / size
    inlay = clipped(outline, line(outline, PALE_GOLD, 15 * unit), line(outline, ink, 11 * unit))
    return at(0, 0, line(outline, IVORY, 14 * unit), path(outline, ink), inlay, scale=size / 100)


def _setting(ink: str) -> str:
    finial = at(0, -128, _palmette(GOLD, 66), path(star(4, 12, 6), ink))
    return group(
        around(2, finial),
        circle(0, 0, 122, IVORY, BRASS, 2.5),
        around(60, path("M0-40L-3-106H3Z", PARCHMENT)),
        circle(0, 0, 108, "none", GOLD, 1.5),
        around(60, circle(0, -115, 2, BRASS)),
        around(4, at(0, -122, path(star(4, 17, 8), IVORY, BRASS, 1.5), path(star(4, 10, 4.5), ink))),
    )


def _ray(bearing: int) -> str:
    """One ray of the Ace of Spades' glory: long and short alternate, and all grow towards the top."""
    is_short = bearing % 12 != 0
    reach = 134 + max(0, 46 - abs(bearing)) * 1.7 - 16 * is_short
    blade = polygon([(0, 0), (-4, 14 - reach), (0, -reach), (4, 14 - reach)])
    return at(0, 0, path(blade, PALE_GOLD if is_short else GOLD), turn=bearing)


def _ace_of_spades(ink: str) -> str:
    scrolls = mirrored(
        line("M0 42C14 10 46-8 72 4C96 16 90 54 64 54C46 54 40 32 54 25C64 20 73 30 67 37", GOLD, 3),
        circle(65, 38, 4, PALE_GOLD),
        path("M22 30Q22 54 42 62Q38 42 22 30ZM62-4Q72-12 68-28Q56-18 62-4ZM80 4Q90-6 82-16Q74-8 80 4Z", GOLD),
    )
    spade = group(
        _inlaid("S", 268, ink),
        scrolls,
        at(0, 14, _palmette(PALE_GOLD, 104)),
        at(0, 22, circle(0, 0, 14, ink, GOLD, 2.5), path(star(4, 10, 3.4), PALE_GOLD)),
        path("M0 92L6 108L0 120L-6 108Z", GOLD),
    )
    plaque = group(
        path("M-80-17H80L92 0L80 17H-80L-92 0Z", ink),
        line("M-78-13H78L87 0L78 13H-78L-87 0Z", GOLD, 1.2),
        at(1, 6.5, lettering("CARD TABLE", 20, PALE_GOLD, letter_spacing=2)),
    )
    return group(
        at(0, -2, *(_ray(bearing) for bearing in range(-126, 127, 6))),
        at(0, -6, spade, scale=0.9),
        at(0, 146, plaque),
        at(0, 166, _palmette(GOLD, 48), turn=180),
    )


def ace(suit: str, livery: Livery) -> str:
    if suit == "S":
        return _ace_of_spades(livery.ink)
    # A heart's weight lies high and a club's low, so each is nudged to look central in the ring.
    size, drop = {"H": (160, 12), "D": (190, 0), "C": (164, -6)}[suit]
    return _setting(livery.ink) + at(0, drop, _inlaid(suit, size, livery.ink))
