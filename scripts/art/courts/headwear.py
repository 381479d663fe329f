"""Crowns and caps, in the coordinates of the faces."""

from scripts.art.courts.pen import bead, braid, combed, cord, inked, jewel, panel, pearls
from scripts.art.palette import (
    BRASS,
    GILT,
    GOLD,
    INK,
    PALE_GOLD,
    RED,
    SILVER,
    STEEL,
    TEAL,
    WHITE,
    Dye,
    Livery,
)
from scripts.art.suits import OUTLINES
from scripts.art.svg import at, circle, line, mirrored, path

BROW_BAND = "M-41-42Q0-50 41-42L39-28Q0-36-39-28Z"


def _finial(suit: str, x: float, y: float, size: float, colour: str, turn: float = 0) -> str:
    return at(x, y, inked(OUTLINES[suit], colour, 130 / size), scale=size / 100, turn=turn)


def _jewelled_band(dye: Dye) -> str:
    stones = mirrored(jewel(26, -37, 3.6, dye), bead(14, -38.5, 2), bead(35, -35.5, 1.6))
    return inked(BROW_BAND, GOLD) + stones + jewel(0, -39, 5, RED)


def _plume(dye: Dye) -> str:
    """A feather rising from the origin and curling to the right."""
    outline = """M0 0C-10-26 8-48 36-46C56-44 66-26 58-6Q56-14 51-18L49-10Q46-20 39-22L37-15Q33-23 26-21
        L26-14Q12-16 0 0Z"""
    barbs = "M6-20L5-32M14-28L15-41M24-33L29-45M35-34L43-43M45-31L55-34M14-28L24-22M26-33L38-23M38-33L50-19"
    return panel(outline, dye.base, line(barbs, dye.dark, 1.1), line("M0 0C6-34 44-48 57-14", dye.dark, 1.6))


def spired_crown(livery: Livery) -> str:
    def spire(x: float, tip: float, top: float) -> str:
        shaded = path(f"M{x}-40L{tip} {top}L{x + 13}-40Z", BRASS)
        return panel(f"M{x - 13}-40L{tip} {top}L{x + 13}-40Z", PALE_GOLD, shaded) + bead(tip, top, 3.4)

    cap = inked("M-40-42C-46-78 46-78 40-42Z", RED.base)
    spires = mirrored(spire(29, 50, -72), spire(17, 26, -80)) + spire(0, 0, -84)
    return at(2, 0, cap, spires, _jewelled_band(livery.cloth))


def imperial_crown(livery: Livery) -> str:
    arch = "M37-42C62-70 26-80 0-68"
    spots = "".join(path(f"M{x} {-42 + x * x / 400:.1f}l2.4 7h-4.8Z", INK) for x in range(-32, 33, 16))
    return at(
        2,
        0,
        mirrored(
            inked(arch + "V-40Z", livery.cloth.base), cord(arch, GOLD, 6), cord("M17-44Q28-70 0-68", GOLD, 3)
        ),
        mirrored(pearls("M43-50C53-70 30-78 12-72", 3.4)),
        inked("M-6-42L-5-70H5L6-42Z", GOLD),
        jewel(0, -57, 4.5, livery.lining),
        _finial("H", 0, -77, 18, GOLD),
        inked("M-41-43Q0-51 41-43Q47-35 41-27Q0-35-41-27Q-47-35-41-43Z", WHITE),
        spots,
    )


def lozenge_crown(livery: Livery) -> str:
    outline = "M-40-40L-49-70Q-32-48-24-72Q-12-50 0-74Q12-50 24-72Q32-48 49-70L40-40Z"
    engraving = mirrored(line("M12-58V-44M33-57L30-44", BRASS, 1.5), circle(22, -54, 2.6, livery.cloth.base))
    tips = (_finial("D", x, -77 + abs(x) / 9, 17, livery.cloth.base, x / 3) for x in (-50, -25, 0, 25, 50))
    body = panel(outline, PALE_GOLD, engraving, circle(0, -55, 3, livery.cloth.base))
    return at(4, 0, body, *tips, _jewelled_band(livery.cloth))


def trefoil_crown(livery: Livery) -> str:
    outline = "M-40-40L-46-66Q-20-40-3-68H3Q20-40 46-66L40-40Z"
    cap = panel("M-40-42C-48-86 48-86 40-42Z", livery.cloth.base, mirrored(line("M20-44Q24-66 8-76", INK, 1)))
    leaves = mirrored(_finial("C", 46, -71, 21, GOLD, 18), bead(22, -58, 3.6)) + _finial(
        "C", 0, -75, 24, GOLD
    )
    return at(
        2, 0, cap, inked(outline, PALE_GOLD), leaves, jewel(0, -54, 3.4, RED), _jewelled_band(livery.cloth)
    )


def sunray_diadem(livery: Livery) -> str:
    def ray(bearing: int) -> str:
        reach = 62 - abs(bearing) / 7 - abs(bearing) % 28 / 2
        fill = livery.cloth.base if bearing % 28 else GOLD
        blade = inked(f"M-3-10L-7 {10 - reach:.1f}L0 {-reach:.1f}L7 {10 - reach:.1f}L3-10Z", fill, 1.4)
        return at(0, -26, blade, circle(0, 12 - reach, 2, WHITE), turn=bearing)

    rays = (ray(bearing) for bearing in sorted(range(-70, 71, 14), key=abs, reverse=True))
    band = braid("M-39-31Q0-46 41-31", INK, 11, WHITE)
    return at(1, 0, *rays, band, bead(-3, -41, 11, PALE_GOLD), _finial("S", -3, -41.5, 14, INK))


def pearl_coronet(livery: Livery) -> str:
    outline = "M-33-44L-43-70Q-27-54-21-76Q-10-56 0-74Q10-56 21-76Q27-54 43-70L33-44Z"
    gems = mirrored(bead(43, -72, 4), bead(21, -78, 4), jewel(19, -58, 3, livery.cloth))
    band = inked("M-35-48Q0-57 35-48L33-39Q0-48-33-39Z", GOLD) + pearls("M-29-44.5Q0-51.5 31-44", 3.2)
    return at(2, 2, inked(outline, PALE_GOLD), gems, _finial("H", 0, -77, 19, livery.cloth.base), band)


def feathered_tiara(livery: Livery) -> str:
    points = (
        _finial("D", x - 2, -44 - size / 2 + abs(x) / 6, size, fill, x / 2)
        for x, size, fill in (
            (-30, 22, WHITE),
            (30, 22, WHITE),
            (-17, 31, GOLD),
            (17, 31, GOLD),
            (0, 44, GOLD),
        )
    )
    band = braid("M-39-32Q-2-52 46-30", livery.cloth.base, 11, WHITE)
    plume = at(30, -42, _plume(livery.cloth), scale=0.85, turn=-22)
    return plume + "".join(points) + _finial("D", -2, -66, 24, livery.cloth.base) + band


def petal_crown(livery: Livery) -> str:
    petal = inked("M0 0C-16-14-10-28 0-38C10-28 16-14 0 0Z", GOLD, 1.5)
    petal += path("M0-8C-7-16-5-23 0-29C5-23 7-16 0-8Z", livery.cloth.base) + bead(0, -39, 3)
    petals = mirrored(at(28, -38, petal, turn=26, scale=0.85), at(15, -42, petal, turn=13, scale=0.95))
    band = braid("M-35-37Q0-51 36-37", RED.base, 10, WHITE)
    return at(2, 0, petals, at(0, -44, petal), band)


def veil(livery: Livery) -> str:
    """Hangs behind the head."""
    edge = "M30-50C64-34 58 20 84 70"
    folds = line("M36-20Q50 30 56 76M44-16Q56 30 70 74", STEEL, 1.6)
    return at(2, 0, mirrored(panel(edge + "L0 84V-50Z", WHITE, folds, line(edge, livery.cloth.light, 9))))


def plumed_helmet(livery: Livery) -> str:
    bowl = "M-34-30C-36-80 46-84 48-22Z"
    shading = path("M14-76Q36-56 30-20H60V-76Z", SILVER.dark) + line("M-22-42Q-18-58-4-62", WHITE, 4)
    brim = "M-54-34Q-30-38-4-36Q34-34 64-10Q30-22-2-24Q-34-22-54-34Z"
    return "".join((
        at(18, -54, _plume(RED), turn=14, scale=0.95),
        cord("M-26-56C-10-80 32-78 44-46", GOLD, 7),
        panel(bowl, STEEL, shading),
        inked(brim, GOLD),
        bead(12, -36, 9, PALE_GOLD),
        jewel(12, -36, 4.5, livery.cloth),
    ))  # fmt: skip


def beret(livery: Livery) -> str:
    crown = "M-36-34C-70-42-56-72-6-74C40-76 72-52 44-28Z"
    pleats = "".join(f"M{x}-34Q{x * 1.7:.0f}-60 {x * 0.6:.0f}-76" for x in range(-30, 45, 14))
    return "".join((
        panel(crown, livery.cloth.base, line(pleats, livery.cloth.dark, 3)),
        braid("M-33-33Q4-42 44-28", livery.lining.base, 12),
        at(20, -40, _plume(SILVER), turn=-6, scale=0.95),
        bead(20, -37, 8, GOLD),
        jewel(20, -37, 4, livery.cloth),
    ))  # fmt: skip


def turned_cap(livery: Livery) -> str:
    """A tall cap with a notched, turned-up brim."""
    stripes = line("".join(f"M{x}-40L{x * 1.3:.0f}-84" for x in range(-28, 40, 14)), GOLD, 3)
    brim = "M-39-28L-47-54L-28-58L-24-48L-19-59H13L18-48L24-58L48-53L43-26Q2-38-39-28Z"
    return at(
        0,
        0,
        panel("M-34-40L-42-72Q0-88 46-72L38-40Z", livery.cloth.base, stripes),
        panel(brim, livery.cloth.dark, line(brim, GOLD, 7)),
        _finial("D", -3, -45, 17, WHITE),
        circle(-34, -42, 2.4, WHITE),
        circle(33, -41, 2.4, WHITE),
        turn=5,
    )


def hunting_cap(livery: Livery) -> str:
    crown = "M-42-32C-24-56 2-78 24-76C40-68 46-50 46-30Z"
    brim = "M-58-28Q-10-36 40-52"
    return "".join((
        panel(crown, livery.cloth.base, line("M22-74Q14-58 18-44", livery.cloth.dark, 3)),
        combed("14-36 16-62 40-82 72-84", "18-34 44-44 60-62 72-84", RED, 3),
        combed("18-34 34-52 56-62 80-60", "20-32 44-32 66-44 80-60", GILT, 3),
        panel(brim + "Q54-40 48-22Q0-32-58-28Z", livery.cloth.dark, line(brim, GOLD, 7)),
        bead(26, -36, 6, GOLD),
        jewel(26, -36, 3, TEAL),
    ))  # fmt: skip
