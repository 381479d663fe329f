"""The card backs: a brass art-deco pattern on a deep ground, inside an ivory border."""

from collections.abc import Callable

from scripts.art.palette import BRASS, GOLD, IVORY, PALE_GOLD, Dye
from scripts.art.suits import pip
from scripts.art.svg import around, at, box, circle, clipped, line, mirrored, path, polar, polygon, star

FIELD = """M-124-218H124V-208H136V-196H146V196H136V208H124V218H-124V208H-136V196H-146V-196H-136V-208H-124Z"""


def _fans(dye: Dye) -> str:
    ribs = "".join("M0 36L{:.1f} {:.1f}".format(*polar(29, bearing)) for bearing in range(-60, 61, 20))
    fan = circle(0, 0, 36.5, dye.dark, GOLD, 2) + circle(0, 0, 30, dye.base) + line(ribs, BRASS, 1.4)
    rows = (
        at(column * 73 + row % 2 * 36.5, row * 36.5 - 236, fan) for row in range(8) for column in range(-3, 3)
    )
    return around(
        2, clipped(box(-150, -220, 300, 220.5), *rows), path(box(-150, -6, 300, 12), dye.dark, GOLD, 2)
    )


def _starburst(dye: Dye) -> str:
    rays = around(36, path(polygon([(0, 0), polar(280, -2.5), polar(280, 2.5)]), dye.dark, BRASS, 1.1))
    orbits = "".join(
        circle(0, 0, radius, "none", GOLD, 14)
        + circle(0, 0, radius, "none", dye.dark, 11)
        + around(36, circle(0, -radius, 2, PALE_GOLD))
        for radius in (118, 226)
    )
    sparkle = at(0, -172, circle(0, 0, 17, dye.dark, GOLD, 1.5), path(star(4, 24, 5), PALE_GOLD))
    return rays + orbits + around(2, *(at(0, 0, sparkle, turn=bearing) for bearing in (-30, 0, 30)))


def _trellis(dye: Dye) -> str:
    def lozenge(size: float) -> str:
        return polygon([(0, -size * 1.5), (size, 0), (0, size * 1.5), (-size, 0)])

    open_cell = path(lozenge(36.5), dye.base, GOLD, 2) + line(lozenge(27), BRASS, 1.4)
    open_cell += path(lozenge(17), dye.dark, BRASS, 1.4) + path(lozenge(6), GOLD)
    jewel = path(star(4, 17, 5), GOLD) + around(4, circle(0, -14, 2, dye.light), start=45)
    cells = [(column * 73, row * 109.5) for row in range(-3, 3) for column in range(-3, 3)]
    return path(FIELD, dye.dark) + "".join(
        at(x, y, open_cell) + at(x + 36.5, y + 54.75, line(lozenge(29), dye.base, 3), jewel) for x, y in cells
    )


def _chevrons(dye: Dye) -> str:
    bands = "".join(
        line(chevron, GOLD, 12) + line(chevron, dye.dark, 9)
        for chevron in (f"M-160 {160 - rise}L0 {-rise}L160 {160 - rise}" for rise in range(20, 400, 32))
    )
    spire = mirrored(
        *(
            path(f"M0 0V{-top}L{width} {width - top}V0Z", dye.dark, GOLD, 1.8)
            for width, top in ((58, 158), (44, 172), (30, 186), (15, 204))
        )
    )
    return around(
        2, clipped(box(-150, -220, 300, 220.2), bands), spire, at(0, -140, path(star(4, 15, 4), PALE_GOLD))
    )


def _roses(dye: Dye) -> str:
    petals = around(6, circle(0, -17, 14, dye.base, GOLD, 1.6)) + around(
        6, circle(0, -9, 9, dye.light, dye.dark, 1.2), start=30
    )
    rose = around(4, path("M0-24Q12-38 0-52Q-12-38 0-24Z", dye.dark, BRASS, 1.4), start=45) + petals
    rose += circle(0, 0, 6, GOLD, dye.dark, 1.2)
    cells = [(column * 98 + row % 2 * 49, row * 74) for row in range(-3, 4) for column in range(-2, 3)]
    return path(FIELD, dye.dark) + "".join(at(x, y, rose) for x, y in cells)


def _sunrise(dye: Dye) -> str:
    rays = around(24, path(polygon([(0, 0), polar(280, -4), polar(280, 4)]), dye.light, PALE_GOLD, 1.1))
    arcs = "".join(circle(0, 0, radius, dye.dark, PALE_GOLD, 1.8) for radius in (78, 62, 46, 30))
    corner = at(146, -218, arcs, around(16, circle(0, -70, 2.4, PALE_GOLD)))
    return rays + circle(0, 0, 104, dye.dark, PALE_GOLD, 2) + around(2, mirrored(corner))


def _medallion(dye: Dye) -> str:
    suits = "".join(
        at(0, 0, pip(suit, 0, -31, 27, IVORY), turn=90 * step) for step, suit in enumerate("SHSH")
    )
    return "".join((
        circle(0, 0, 80, dye.dark, GOLD, 2),
        path(star(24, 77, 62), GOLD),
        circle(0, 0, 61, dye.dark, PALE_GOLD, 2),
        around(40, circle(0, -55, 1.5, GOLD)),
        around(4, path("M0-6L5-28L0-49L-5-28Z", GOLD), start=45),
        suits,
        circle(0, 0, 9, dye.base, PALE_GOLD, 2.5),
    ))  # fmt: skip


BACKS: dict[str, tuple[Dye, Callable[[Dye], str]]] = {
    "crimson": (Dye("#9A1B2E", "#661020", "#E4665F"), _fans),
    "midnight": (Dye("#24386B", "#151F40", "#6C86BD"), _starburst),
    "emerald": (Dye("#12664A", "#0A4030", "#63B07A"), _trellis),
    "onyx": (Dye("#2E2D3A", "#1B1A22", "#77768A"), _chevrons),
    "rose": (Dye("#B5476B", "#6E2444", "#EE9DB0"), _roses),
    "gold": (Dye("#A8782A", "#4A2E12", "#E2B04A"), _sunrise),
}


def back(name: str) -> str:
    dye, pattern = BACKS[name]
    studs = mirrored(at(146, -218, path(star(4, 8, 2.8), PALE_GOLD)))
    return "".join((
        path(box(-164, -236, 328, 472, 11), dye.dark),
        line(box(-157, -229, 314, 458, 6), GOLD, 1.6),
        clipped(FIELD, path(FIELD, dye.base), pattern(dye)),
        line(FIELD, GOLD, 3),
        around(2, studs),
        _medallion(dye),
    ))  # fmt: skip
