"""The faces that people may choose for themselves."""

from scripts.art.brush import blob, strokes
from scripts.art.faces import face, features
from scripts.art.faces.eyes import Brows, Eyes
from scripts.art.faces.face import Face, ear
from scripts.art.faces.features import Mouth, Nose
from scripts.art.palette import CHESTNUT, GILT, GOLD, GREEN, INK, IVORY, RED, WHITE
from scripts.art.portraits import clothes, grounds
from scripts.art.portraits.colours import (
    BRONZE,
    EBONY,
    GINGER,
    GOLDEN,
    JET,
    LINEN,
    PORCELAIN,
    RUDDY,
    TAN,
    UMBER,
    dye,
)
from scripts.art.portraits.grounds import ground
from scripts.art.portraits.paint import ball, bristles, fleece, solid, tress, wire
from scripts.art.portraits.sitter import Sitter
from scripts.art.svg import at, box, disc, dotted, line, path


def aviator() -> Sitter:
    leather, glass = dye("#84502C"), dye("#8CD0E8")
    flap = "M-40-16C-50-74 52-80 47-10L44 30Q34 40 27 28L27-14Q-4-36-40-16Z"
    helmet = solid(flap, leather, dotted("M2-63Q-4-46-4-30M32-12V26", leather.light, 1, 3)) + ball(
        37, 8, 5, GILT
    )
    lenses = "".join(
        solid(disc(x, -38, r), glass, line(f"M{x - 6}-34L{x + 3}-45", WHITE, 2.4), depth=3)
        + wire(disc(x, -38, r), GILT, 3)
        for x, r in ((-24, 11.5), (6, 13))
    )
    locks = tress("27-16 22-6 24 8 18 16", "27-16 30-4 29 10 18 16", GINGER, 2)
    locks += tress("14-28 -4-22 -22-21 -38-12", "14-28 -8-34 -32-28 -38-12", GINGER, 4)
    return Sitter(
        Face(
            PORCELAIN, face.DIAMOND, Eyes("#3C8C54", 10, 5, 3, 1, 2, 0, lashes=True),
            Brows(GINGER.dark, 10, 13, 11, 2.4),
            Nose(19, 6, 7, -2, 3), Mouth(31, 13.5, 3.6, 0, 2, 3.4, 4.6, "#D4584C"),
            marks=features.freckles("#D08850"),
        ),
        ground("#4C9CD8", grounds.stripes(60)),
        clothes.jacket(leather, LINEN) + clothes.scarf(LINEN),
        behind=fleece("-40-10 -46 14 -38 34 40 38 50 22 40 0", GINGER, 7),
        over=locks + helmet + wire("M18-38Q36-36 45-26", JET, 6) + lenses, ear=0, neck=14, tilt=6, zoom=1.07,
        drop=1,
    )  # fmt: skip


def scholar() -> Sitter:
    reader = Face(
        BRONZE, face.LONG, Eyes("#3A2014", 9.5, 4.8, 3.4, -0.6, 3), Brows(INK, 15, 18, 14, 4),
        Nose(24, 8, 9, 1.8, 3.8), Mouth(35, 12.5, 3, 0, 1.6, 3.4, 3.4),
    )  # fmt: skip
    hair = tress("22-44 28-28 29-12 31 6", "22-58 42-44 44-16 36 2", JET, 4)
    hair += tress("24-42 4-36 -20-36 -37-16", "26-56 0-71 -36-60 -37-16", JET, 8, 0.45)
    moustache = path(blob("-25 32 -20 28.5 -10 28 2 28 10 31.5 1 31.4 -10 31.6 -19 31.6"), JET.base)
    return Sitter(
        reader, ground("#7C54B8", grounds.scales(), strength=0.24),
        clothes.shirt(dye("#E0A02C")) + clothes.jacket(dye("#2C4A48")) + clothes.roll_neck(dye("#E0A02C")),
        hair=bristles(clothes.beard_on(reader, 4), JET) + hair,
        over=moustache + clothes.spectacles(GILT, 11.5, 1.3),
        tilt=-3, zoom=1.05, drop=-1, looks_right=True,
    )  # fmt: skip


def dancer() -> Sitter:
    hair, wrap = dye("#2C1C1C"), dye("#F06428")
    band = tress("-37-16 -26-36 2-42 28-31 37-8", "-41-24 -30-47 4-54 35-40 42-14", wrap, 2, 0.5)
    return Sitter(
        Face(
            EBONY, face.OVAL, Eyes("#3A2014", 10.5, 5, 2.4, 1.8, 2.4, 1.6, lashes=True),
            Brows(INK, 13, 17.5, 13, 2.4),
            Nose(19, 4, 11, -1.6, 4.2), Mouth(30, 15, 4, 0, 3.4, 5, 7, "#B83444"),
        ),
        ground("#E8B830", grounds.rays(14), strength=0.26),
        solid("M-13 62Q0 72 14 60L46 125H-46Z", dye("#1C9C9C"),
            dotted("M-14 70Q0 80 16 68M-19 80Q0 92 21 78", GOLD, 3, 5)),
        behind=fleece("-46 18 -60-20 -42-60 2-73 48-58 64-16 50 22 0 20", hair, 6)
        + wire(disc(-36, 30, 10), GILT, 2),
        hair=path("M-36-30C-30-70 40-70 38-20L0-46Z", hair.base) + band,
        over=wire(disc(37, 31, 12), GILT, 2.4),
        neck=13, tilt=-6, drop=5,
    )  # fmt: skip


def captain() -> Sitter:
    wool = dye("#E8B02C")
    ribs = line("".join(f"M{x * 1.1}-14Q{x * 1.1}-50 {x / 3}-76" for x in range(-40, 45, 6)), wool.dark, 1.1)
    cap = solid("M-36-34C-38-84 42-86 42-30Z", wool, ribs)
    cap += solid("M-40-42Q0-56 44-38Q48-28 43-18Q0-36-39-23Q-44-32-40-42Z", wool, ribs, depth=3)
    beard = fleece("-37 20 -29 36 -18 47 -4 48 14 40 28 24 33 10 38 30 26 56 -6 70 -32 58 -40 38", LINEN, 5)
    moustache = tress("-11 25 2 24 12 30 19 38", "-11 31 -1 34 9 37 19 38", LINEN, 3)
    moustache += tress("-11 25 -22 25 -29 31 -34 38", "-11 31 -19 34 -27 37 -34 38", LINEN, 3)
    return Sitter(
        Face(
            RUDDY, face.SQUARE, Eyes("#4C8CB8", 8.5, 3.4, 1.2, -1, 1.6),
            Brows(WHITE, 10, 13, 8, 4.4, bushy=True),
            Nose(22, 7, 10, 0, 5.6), Mouth(35, 11, 3, 0, 1, 3, 3), f"{features.CROWS_FEET};{features.BAGS}",
        ),
        ground("#2C8C8C", grounds.scales(), strength=0.26),
        clothes.shirt(dye("#24386B"), clothes.BROAD) + clothes.roll_neck(dye("#24386B")),
        hair=bristles("30-24 40-22 40 0 31 14", LINEN) + beard, over=moustache + cap,
        neck=22, tilt=3, zoom=1.04, drop=1, looks_right=True,
    )  # fmt: skip


def painter() -> Sitter:
    hair = dye("#54281C")
    fall = tress("-30-44 -50-14 -48 16 -60 44 -48 78", "0-40 -10-14 -10 16 -10 44 -20 70", hair, 8)
    fall += tress("0-40 10-14 10 16 10 44 20 70", "34-44 54-14 52 16 66 44 54 78", hair, 8)
    front = tress("-14-38 8-26 27-10 28 20 36 46 30 74", "-12-52 26-50 47-16 45 18 56 46 30 74", hair, 6)
    front += tress("-14-38 -27-24 -34-6 -36 14", "-12-52 -36-42 -44-12 -36 14", hair, 3)
    beret = wire("M8-68L11-77", RED, 3) + solid(
        blob("-36-38 -42-54 -14-70 26-69 58-48 56-28 36-32 0-45"), RED
    )
    breton = line("".join(f"M-90 {y + 6}Q0 {y + 12} 90 {y + 6}" for y in range(60, 110, 9)), "#24386B", 3.6)
    return Sitter(
        Face(
            TAN, face.HEART, Eyes("#6A3C1C", 10.5, 5.6, 3.8, 0.6, 3, 2.6, lashes=True),
            Brows(hair.dark, 12, 16, 12, 3.6),
            Nose(20, 6.4, 7.5, 1.2, 3), Mouth(31, 11.5, 2.4, 0.6, 3.4, 5, colour="#C02C38"),
            marks=strokes("10 21 16 18 22 18", "#2C8CD8", 3.4),
        ),
        ground("#58A878", grounds.lights(5)),
        solid("M-30 66Q0 90 30 66L78 84L92 125H-92L-78 84Z", LINEN, breton),
        behind=fall, hair=front, over=beret, ear=0, neck=13, tilt=-5, zoom=1.05, drop=3,
    )  # fmt: skip


def reporter() -> Sitter:
    felt = dye("#8C8C94")
    crown = solid("M-32-36L-26-68Q-12-78 2-70Q18-78 31-68L39-36Z", felt,
                  path("M-40-47Q2-52 44-47V-28H-40Z", JET.base),
                  strokes("2-70 0-62 -4-54", felt.dark, 4))  # fmt: skip
    ticket = at(
        24,
        -52,
        path(box(-7, -11, 14, 20), IVORY, INK, 1),
        line("M-4-6H4M-4-2H4M-4 2H1", RED.base, 1.4),
        turn=12,
    )
    brim = solid("M-58-26Q-30-42 4-40Q40-42 60-46Q56-28 30-28Q-14-20-58-26Z", felt, depth=3)
    return Sitter(
        Face(
            GOLDEN, face.SQUARE, Eyes("#2C1810", 9.5, 3.8, 2.6, 1.2, 0, 1.4),
            Brows(INK, 10, 13, 11.5, 3.8, 2.4),
            Nose(21, 4.6, 9, -0.4, 3.8), Mouth(34, 13, 2, 3, 1.6, 3.2, 3.6), "6 24 10 29 10 35",
        ),
        ground("#C84848", grounds.stripes()),
        clothes.shirt(dye("#BCD8EC")) + clothes.collar() + clothes.tie(dye("#24386B"))
        + clothes.jacket(dye("#C8A468")),
        hair=tress("20-36 27-22 29-8 30 6", "40-36 43-22 40-8 30 6", JET, 3),
        over=at(0, -1, crown, ticket, brim, turn=-3),
        tilt=4, drop=4, looks_right=True,
    )  # fmt: skip


def gardener() -> Sitter:
    cloth = dye("#2C8CA8")
    wrap = blob("-2-66 -38-52 -48-10 -44 30 -30 62 4 76 42 58 53 14 50-34 30-60")
    opening = blob("-8-38 -28-27 -35 0 -32 27 -20 46 -7 51 12 44 27 26 31-2 20-28")
    veil = path(wrap + opening, cloth.base, INK, 1.5, fill_rule="evenodd")
    veil += strokes(
        "-8-44 26-34 38 2 28 42 0 60;4-56 38-36 46 10 34 52;-18-46 -38-22 -40 18;-26 52 0 68 30 60",
        cloth.dark,
        3,
    )
    veil += strokes("-30-46 -8-59 20-57;-4-49 30-37 42 0;-14 58 6 63 26 52", cloth.light, 2)
    sprig = clothes.leaf(38, -28, 140, GREEN, 0.8) + clothes.flower(36, -32, 12, dye("#FFF6E0"), 8)
    return Sitter(
        Face(
            TAN, face.ROUND, Eyes("#6C6428", 10.5, 5, 2.6, 0.4, 3, lashes=True),
            Brows("#2C1C18", 13, 16.5, 11, 3),
            Nose(22, 6, 8.5, 0.6, 3.8), Mouth(33, 12.5, 3.4, 0, 2.4, 4.2, colour="#B85454"), "2 21 7 26 9 32",
        ),
        ground("#E88CA0", grounds.rings(), strength=0.26),
        clothes.shirt(dye("#F0E0B8")) + at(0, 8, clothes.scarf(cloth), scale=1.15),
        over=veil + sprig, ear=0, tilt=4, zoom=1.08, drop=-2,
    )  # fmt: skip


def rascal() -> Sitter:
    tweed = dye("#5C8C3C")
    seams = line("M4-68Q-20-60-30-36M4-68Q8-50 4-36M4-68Q32-60 38-30", tweed.dark, 1.2)
    cap = solid(blob("-38-32 -47-48 -24-66 12-69 44-56 53-34 39-22 2-34"), tweed, seams) + ball(
        4, -69, 3.4, tweed
    )
    cap += solid("M-38-36Q-8-44 22-30Q-16-22-53-22Q-48-32-38-36Z", tweed, depth=3)
    return Sitter(
        Face(
            UMBER, face.CHILD, Eyes("#3A2014", 9.5, 6.2, 3.4, 0, 1.4, 3), Brows(INK, 13, 15, 13, 2.6, 3.4),
            Nose(16, 3.4, 10, -2, 4), Mouth(27, 14, 3, 3, 2.2, 3.6, 6.4),
        ),
        ground("#F08C3C", grounds.stripes(-35)),
        clothes.shirt(dye("#F4E8C8")) + wire("M-38 70V125M38 70V125", CHESTNUT, 7)
        + at(0, -6, clothes.collar(dye("#F4E8C8"))),
        behind=at(-36, 7, ear(UMBER), flip=True), hair=fleece("30-28 42-26 42-10 33-6", JET, 3.6),
        over=at(0, 0, cap, turn=5), ear=1.15, neck=13, tilt=7, zoom=1.06, drop=5, looks_right=True,
    )  # fmt: skip
