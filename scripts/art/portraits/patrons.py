"""The regulars who come for the music, or make it: the florist, the singer, the bassist and the tuner."""

from scripts.art.brush import strokes
from scripts.art.faces import face, features
from scripts.art.faces.eyes import Brows, Eyes
from scripts.art.faces.face import Face, ear
from scripts.art.faces.features import Mouth, Nose
from scripts.art.palette import GILT, GOLD, GREEN, INK, IVORY, RED
from scripts.art.portraits import clothes, grounds
from scripts.art.portraits.colours import BLONDE, GREY, JET, LILAC, LINEN, PEACH, PORCELAIN, UMBER, dye
from scripts.art.portraits.grounds import ground
from scripts.art.portraits.paint import ball, bristles, fleece, solid, string_of, tress, wire
from scripts.art.portraits.sitter import Sitter
from scripts.art.svg import at, box, disc, dotted, line, mirrored, path


def dot() -> Sitter:
    wool, pink = dye("#8A58A8"), dye("#F0648C")
    knit = dotted("".join(f"M{x} 60V125" for x in range(20, 90, 6)), wool.dark, 1.6, 4)
    cardigan = mirrored(solid("M22 58C36 68 64 68 80 84L94 125H6Q26 92 22 58Z", wool, knit))
    curls = "-40-6 -46-28 -34-52 -6-64 26-60 47-38 50-8 44 6 37-8 30-28 10-38 -14-37 -32-28"
    posy = clothes.leaf(40, -42, 110, GREEN) + clothes.leaf(36, -46, -10, GREEN)
    posy += clothes.flower(38, -42, 15, pink) + clothes.flower(50, -25, 8.5, dye("#FFD45C"), 7)
    return Sitter(
        Face(
            PORCELAIN, face.ROUND,
            Eyes("#5C8C6C", 8.5, 4.6, 1.6, -1, 2, 3), Brows("#9C90A8", 17, 20, 15, 2),
            Nose(20, 5, 8, -1, 4.4), Mouth(32, 9.5, 3.2, 0.6, 1.8, 3, colour="#D0506C"),
            f"{features.AGE};-22 46 -8 47.5 8 43",
        ),
        ground("#5E9A5A", grounds.lights(3)),
        clothes.shirt(dye("#F4D4D8")) + cardigan + string_of("-19 58 -12 70 2 74 15 68 21 55", 3.4, LINEN)
        + string_of("-23 64 -15 80 2 85 18 78 25 62", 3.6, LINEN),
        behind=fleece("-42 16 -48-10 0-40 52-10 46 22 0 20", LILAC, 8),
        over=fleece(curls, LILAC, 8) + clothes.spectacles(dye("#B0305C"), 12.5, 2) + posy
        + ball(37, 22, 4, LINEN),
        neck=19, tilt=4, zoom=1.04, drop=2, looks_right=True,
    )  # fmt: skip


def lulu() -> Sitter:
    plume = dye("#F8E8F0")
    back = tress(
        "-24-54 -45-36 -51-16 -48-2 -54 14 -44 30 -26 30",
        "0-40 -10-30 -10-16 -10-2 -10 8 -14 16 -26 30",
        BLONDE,
        9,
        0.7,
    )
    back += tress("10-40 10-20 10 0 14 16 22 32", "30-52 52-24 54 4 50 30 22 32", BLONDE)
    near = tress("-18-40 -8-24 8-27 15-16 28-17 26-3 34 6 29 19 19 17",
                 "-16-58 2-65 20-60 38-56 46-40 56-26 53-10 56 16 19 17", BLONDE, 7, 0.3)  # fmt: skip
    far = tress(
        "-18-40 -23-26 -32-23 -32-12 -37-2 -35 12", "-16-58 -36-53 -43-38 -49-26 -44-8 -35 12", BLONDE, 4
    )
    band = wire("M-43-31Q-4-46 48-29", JET, 6) + dotted("M-41-31.6Q-4-46 46-29.6", GOLD, 2.6, 5)
    barbs = "".join(
        at(step**2 * 0.3, -step * 5.2, mirrored(path("M0 2Q10-1 13-13Q5-9 0-7Z", plume.base, "#A86C94", 0.7)),
           turn=step * 6, scale=0.7 + step * (9 - step) / 36)
        for step in range(9, -1, -1)
    )  # fmt: skip
    feather = at(
        33,
        -34,
        barbs,
        strokes("0 0 5-22 24-47", "#A86C94", 1.4),
        ball(0, 0, 6.5, GILT),
        ball(0, 0, 3.8, RED),
        turn=-22,
        scale=0.88,
    )
    chrome = dye("#C4CEDA")
    grille = line("".join(f"M-13 {y}H-3M3 {y}H13" for y in range(-13, 15, 5)), INK, 2)
    microphone = wire("M0 20V60", chrome, 4) + solid(box(-13, -20, 26, 42, 12), chrome, grille, depth=4)
    sequins = dotted("M-60 96Q0 104 60 96M-60 102Q0 110 60 102", GOLD, 2, 4)
    dress = mirrored(wire("M36 72L32 96", JET, 4)) + solid(
        "M-60 94Q-24 82 0 96Q24 82 60 94V125H-60Z", JET, sequins
    )
    return Sitter(
        Face(
            PEACH, face.OVAL,
            Eyes("#2E8C84", 10.5, 4.6, 3.4, 1.6, 4, 2.6, lashes=True, paint="#9C6CB0", wink=True),
            Brows("#7C4C24", 14, 19, 12, 1.7),
            Nose(20, 5, 6.5, -1.6, 2.8), Mouth(31, 11, 2.4, 1.6, 4, 5, 4.4, "#D4142E"),
            marks=features.beauty_spot(12, 22),
        ),
        ground("#9C2478", grounds.lights(8), strength=0.22),
        dress + string_of("-14 60 0 69 15 58", 2.4, LINEN),
        behind=back, hair=far + near, over=band + feather,
        held=at(-53, 48, microphone, turn=14),
        ear=0, neck=13, tilt=7, drop=3,
    )  # fmt: skip


def otis() -> Sitter:
    felt, wood = dye("#4A3A34"), dye("#A8501E")
    bassist = Face(
        UMBER, face.LONG,
        Eyes("#3A2014", 9.5, 3, 2.4, -1.4, 3.4, 1), Brows("#C4C4C8", 13, 14.5, 9, 3.4),
        Nose(22, 6, 13, -0.6, 5), Mouth(35, 13, 2.6, 0, 3, 5), f"{features.AGE};3 10 10 12.5 18 10",
    )  # fmt: skip
    crown = solid("M-33-36L-30-64Q2-72 35-64L39-36Z", felt, path("M-40-48Q2-54 44-48V-30H-40Z", "#D8A23C"),
                  strokes("-27-62 2-59 32-62", felt.dark, 3))  # fmt: skip
    brim = solid("M-50-36Q2-48 56-37Q58-28 38-28Q2-35-32-26Q-52-26-50-36Z", felt, depth=2)
    moustache = bristles("-27 37 -23 29 -15 26.5 -10 27.6 -3 26.4 7 29 12 37 5 33 -10 32 -21 33", GREY)
    pegs = "".join(wire(f"M0 {y}H-13", GILT, 2) + ball(-15, y, 3.6, GILT) for y in (20, 34))
    strings = line("M-3 16V120M0 22V120M3 30V120", IVORY, 0.6)
    scroll = pegs + solid("M-8 4H8L7 120H-7Z", wood, path(box(-5, 46, 10, 80), INK), strings, depth=3)
    scroll += solid(
        disc(0, 0, 12), wood, line("M9 7C-4 16-12-2-3-7C5-10 9 2 1 3Q-2 2-1-1", INK, 1.3), depth=3
    )
    return Sitter(
        bassist,
        ground("#2C62B0", grounds.rings()),
        clothes.shirt() + clothes.collar() + clothes.tie(dye("#D8A23C")) + clothes.jacket(dye("#6A4A38")),
        hair=bristles("29-32 39-32 40-8 31 8", GREY) + bristles(clothes.beard_on(bassist, 7), GREY),
        over=moustache + at(0, 0, crown, clothes.leaf(29, -40, 22, RED, 0.8), brim, turn=4),
        held=at(-63, -2, scroll, turn=-5),
        neck=18, tilt=-3, drop=1, looks_right=True,
    )  # fmt: skip


def kazik() -> Sitter:
    hair, tweed = dye("#7A6656"), dye("#5C6A48")
    near = tress("-11 24 2 23 13 30 24 33 31 25", "-11 33 0 37 13 40 26 37 31 25", hair, 4)
    far = tress("-11 24 -22 24 -30 31 -39 33 -45 26", "-11 33 -19 37 -30 39 -40 37 -45 26", hair, 4)
    side = tress("29-44 29-26 29-10 30 8", "29-44 44-33 47-12 42 8", hair, 5)
    wisps = strokes("30-42 10-52 -10-52 -24-45;30-39 10-47 -14-45;30-43 16-59 -4-62", hair.dark, 1.8)
    pencil = path("M-22-2.8H20V2.8H-22Z", "#F4C22C", INK, 1) + line("M-22 0H20", "#C88A14", 1)
    pencil += path("M-22-2.8L-31 0L-22 2.8Z", "#F4DCB4", INK, 1) + path("M-28-1L-32 0L-28 1Z", INK)
    pencil += path(box(20, -2.8, 7, 5.6, 1.5), "#E8707C", INK, 1)
    keys = "".join(path(box(x, -100, 15, 200), IVORY) for x in range(-96, 96, 17))
    keys += "".join(path(box(-85 + 17 * n, -100, 10, 104, 2), INK) for n in (0, 1, 2, 4, 5, 7, 8, 9))
    check = line("".join(f"M{n} 50V125M0 {n + 40}H100" for n in range(10, 96, 9)), tweed.light, 0.6)
    return Sitter(
        Face(
            PORCELAIN, face.GAUNT,
            Eyes("#5A7C9C", 8.5, 4, 3, -0.6, 2.4, 2.4), Brows(hair.base, 8.5, 12, 10, 4, 7, bushy=True),
            Nose(24, 10, 8, 2.4, 4), Mouth(39, 8, 0, 0, 1, 3.4),
            f"{features.BAGS};{features.HOLLOWS};-24-27 -6-29 18-31;-20-33 -4-35.5 14-37",
        ),
        ground("#2A7078", at(0, 0, keys, turn=-14), strength=0.26),
        clothes.shirt() + clothes.collar() + clothes.bow_tie(RED) + clothes.jacket(tweed, None, check),
        behind=tress("-28-42 -42-32 -44-14 -38 4", "-20-40 -24-30 -26-14 -28 4", hair, 4)
        + at(-34, 7, ear(PORCELAIN), flip=True),
        hair=side + wisps + at(44, -14, pencil, turn=-52, scale=0.85), over=near + far,
        ear=1.2, neck=15, tilt=-4, zoom=1.08, drop=-1,
    )  # fmt: skip
