"""Who waits at each of Win Lane's three levels."""

from scripts.art.brush import blob, strokes
from scripts.art.faces import face, features
from scripts.art.faces.eyes import Brows, Eyes
from scripts.art.faces.face import Face
from scripts.art.faces.features import Mouth, Nose
from scripts.art.palette import GILT, GOLD, INK, WHITE
from scripts.art.portraits import clothes, grounds
from scripts.art.portraits.colours import ASHEN, BRONZE, GINGER, JET, LILAC, RUDDY, dye
from scripts.art.portraits.grounds import LIGHT, ground
from scripts.art.portraits.paint import ball, bristles, solid, tress, wire
from scripts.art.portraits.sitter import Sitter
from scripts.art.svg import at, circle, clipped, disc, line, mirrored, path, star

STEEL = dye("#9CAABC")
LAMP = dye("#5CE4F0")


def _suit_ring() -> str:
    """Where a helmet locks on."""
    rim = solid("M-34 56Q0 80 36 54Q44 62 42 72Q0 104-40 74Q-42 64-34 56Z", STEEL, depth=3)
    return rim + ball(-22, 75, 2.6, LAMP) + ball(1, 79, 2.6, LAMP) + ball(24, 74, 2.6, LAMP)


def dockmaster() -> Sitter:
    serge = dye("#E8ECF0")
    top = solid("M-36-36C-62-56-34-76 2-77C40-76 66-54 41-34Z", serge)
    band = solid("M-37-44Q2-54 41-42L40-26Q2-36-36-28Z", dye("#1C2C54"), line("M-37-36Q2-46 41-34", GOLD, 2))
    peak = solid("M-37-30Q-4-40 32-28Q-8-14-48-19Q-46-26-37-30Z", JET, depth=3)
    badge = at(
        -8,
        -57,
        mirrored(path("M5-3L22-7L17 0L6 4Z", GOLD, INK, 0.9)),
        ball(0, 0, 7, GILT),
        path(star(4, 6, 1.8), INK),
    )
    whiskers = bristles("30-26 40-24 44 16 43 42 27 54 12 44 13 29 26 20", GINGER, 6)
    whiskers += bristles("-36 6 -43 22 -44 42 -34 52 -28 42 -28 30 -34 22", GINGER, 6)
    whiskers += bristles("-31 36 -24 27 -11 27 4 26 16 34 4 33.5 -10 33 -22 34", GINGER, 5)
    headset = wire("M40 14Q36 44 12 44", STEEL, 2) + ball(11, 44, 3.6, JET)
    headset += (
        solid(disc(41, 4, 12), STEEL, depth=3) + ball(42, 4, 5.5, LAMP) + wire("M48-5L56-34", STEEL, 1.4)
    )
    moon = circle(-62, -34, 30, "#D8E0F0") + "".join(
        circle(x, y, r, "#AAB8D8") for x, y, r in ((-70, -40, 6), (-58, -18, 4), (-76, -22, 3))
    )
    return Sitter(
        Face(
            RUDDY, face.JOWLY,
            Eyes("#4C7CA8", 8.5, 3.4, 2.4, -1.6, 3, 1), Brows(GINGER.base, 9, 11.5, 7, 4.4, bushy=True),
            Nose(23, 8, 11, -1, 6.4), Mouth(38, 12, 1, 1.4, 1, 4),
            f"{features.BAGS};{features.LAUGH_LINES};-24 50 -9 53 8 49",
        ),
        ground("#2C4C9C", grounds.stars(1), strength=0.9) + moon,
        clothes.shirt(dye("#EE7C1C"), clothes.BROAD) + mirrored(wire("M58 64L52 110", serge, 7))
        + _suit_ring(),
        hair=whiskers, over=top + band + peak + badge + headset, ear=0, neck=27, tilt=2, drop=3,
    )  # fmt: skip


def smuggler() -> Sitter:
    hair, leather = dye("#18B0B0"), dye("#4A2A26")
    shaved = clipped(
        blob("-20-56 14-56 34-41 39-14 31 4 27-20 10-34"), path("M-40-70H50V10H-40Z", JET.base, opacity=0.75)
    )
    sweep = tress("28-46 6-36 -20-28 -36-8 -42 26", "28-46 16-70 -26-68 -54-30 -42 26", hair, 8, 0.4)
    sweep += tress("28-46 10-40 -10-30 -24-14", "28-46 8-60 -18-48 -24-14", hair, 4, 0.45)
    lens = wire("M21-4L38-12M-1-5L-22-27", JET, 2) + solid(disc(10, 0, 11.5), STEEL, depth=2.5)
    lens += ball(10, 0, 7, dye("#FF4A2C")) + circle(10, 0, 2.4, "#FFE08C")
    upturned = mirrored(
        solid(
            "M22 60L42 38L58 66L84 84L94 125H10Q30 92 22 60Z", leather, strokes("58 66 40 84 26 118", INK, 2)
        )
    )
    return Sitter(
        Face(
            BRONZE, face.HEART,
            Eyes("#C8962C", 10.5, 4.2, 3, 2.4, 2, 2, lashes=True), Brows(INK, 8.5, 14, 13, 3, 5),
            Nose(20, 6, 8, 1, 3), Mouth(31, 12.5, 0.4, 5.4, 2.8, 4, 3.6, "#7C2438"),
            marks=strokes("15 10 17 19 15 28", "#E8B090", 2)
            + strokes("13 16 20 15;13 22 19 22", "#E8B090", 1),
        ),
        ground("#B03418", grounds.stars(5, "#FFD070"), grounds.lights(2), strength=0.4),
        clothes.shirt(JET) + upturned + clothes.scarf(dye("#E4B040")),
        hair=shaved, over=lens + sweep + wire(disc(37, 24, 5), GILT, 1.6)
        + wire("M41-3H47M42 2H47", GILT, 1.4),
        neck=14, tilt=-7, zoom=1.06, drop=2, looks_right=True,
    )  # fmt: skip


def keeper() -> Sitter:
    cloak = dye("#3A3480")
    hood = "M0-80C-40-72-62-30-60 20Q-60 62-30 84Q4 104 40 82Q68 60 66 16C66-34 42-72 0-80Z"
    opening = "M-6-54C-30-44-43-20-42 12Q-40 50-10 84Q44 54 45 10C44-22 24-46-6-54Z"
    cowl = path(hood + opening, cloak.base, INK, 1.5, fill_rule="evenodd")
    cowl += strokes("4-72 40-46 58 4 46 58;-12-70 -44-36 -54 20", cloak.light, 2.4)
    cowl += strokes("16-56 44-24 52 20 36 62;-26-50 -48-6 -44 46", cloak.dark, 4) + wire(opening, GILT, 2.4)
    beard = tress("-34 16 -35 44 -26 74 -10 104", "-22 34 -16 50 -12 74 -10 104", LILAC, 4)
    beard += tress("4 34 0 50 -4 76 -10 104", "34 8 33 46 14 76 -10 104", LILAC, 6)
    beard += tress("-9 41 -21 50 -19 74 -10 104", "-9 41 4 50 0 76 -10 104", LILAC, 4)
    moustache = tress("-11 28 2 28 12 40 14 62", "-11 33 -2 36 6 44 14 62", LILAC, 3)
    moustache += tress("-11 28 -22 29 -30 40 -31 60", "-11 33 -19 36 -26 44 -31 60", LILAC, 3)
    beam = path("M-100-70L0-20L-100-14ZM100-70L0-20L100-14Z", LIGHT, opacity=0.4)
    return Sitter(
        Face(
            ASHEN, face.GAUNT,
            Eyes("#48E0E8", 9, 3.8, 3, -1, 4, 0.8, paint="#8C7494"), Brows(WHITE, 10, 13, 5, 4, bushy=True),
            Nose(26, 8, 7, 3, 3), Mouth(37, 9, 0, 0, 1, 3),
            f"{features.AGE};{features.HOLLOWS}", at(-8, -38, path(star(4, 8, 2), GOLD, INK, 0.7)),
        ),
        ground("#12606C", grounds.stars(9), strength=0.9) + beam,
        clothes.shirt(cloak), behind=path(hood, "#14102C"), over=cowl + beard + moustache, ear=0, drop=2,
    )  # fmt: skip
