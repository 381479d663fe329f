"""Emblems, for those who would rather not wear a face."""

from scripts.art.brush import shadow_of, strokes
from scripts.art.palette import GILT, GOLD, GREEN, INK, RED, WHITE
from scripts.art.portraits import clothes, grounds
from scripts.art.portraits.colours import JET, LINEN, dye
from scripts.art.portraits.grounds import ground
from scripts.art.portraits.paint import ball, solid, string_of, wire
from scripts.art.svg import around, at, circle, disc, dotted, ellipse, line, mirrored, path, star


def _badge(colour: str, pattern: str, *device: str) -> str:
    return (
        ground(colour, pattern)
        + dotted(disc(0, 0, 80), GOLD, 2.4, 7.97)
        + shadow_of(*device, drop=5, alone=False)
    )


def fox() -> str:
    fur = dye("#E8742C")
    ears = mirrored(
        solid("M12-32Q26-58 48-62Q56-36 44-10Z", fur, path("M26-30Q32-46 43-51Q47-36 41-20Z", "#4A2018"))
    )
    cheek = path("M0 62Q8 16 26 10Q44 6 66 16L30 70Z", LINEN.base)
    eye = path("M13 4Q18-10 35-9Q32 5 13 4Z", "#F8D04C", INK, 2) + ellipse(24, -3, 2.6, 5.4, INK)
    head = solid(
        "M0-38Q36-38 48-12L64 16L52 18L56 26Q26 34 12 56"
        "Q0 66-12 56Q-26 34-56 26L-52 18L-64 16L-48-12Q-36-38 0-38Z",
        fur, mirrored(cheek, eye, strokes("10-18 20-22 32-19;12 6 9 24 6 42", fur.dark, 2.6)),
    )  # fmt: skip
    return _badge(
        "#1C6448", grounds.rays(), ears, head, solid("M-9 48Q0 43 9 48Q7 59 0 60Q-7 59-9 48Z", JET, depth=2)
    )


def owl() -> str:
    down = dye("#9C6C3C")
    chevrons = "".join(
        f"M{x + row % 2 * 7 - 5} {24 + row * 9}q5 8 10 0" for row in range(5) for x in range(-35, 30, 14)
    )
    wing = solid("M48-6Q62 34 32 62Q22 28 48-6Z", dye("#64401C"), strokes("48 10 44 34 35 54", down.light, 2))
    shape = "M0-44Q24-46 46-60Q54-40 48-24C62 20 44 66 0 66C-44 66-62 20-48-24Q-54-40-46-60Q-24-46 0-44Z"
    body = solid(shape, down, ellipse(0, 46, 30, 32, "#EED8A8"), line(chevrons, down.dark, 1.6))  # fmt: skip
    eye = (
        solid(disc(22, -14, 23), LINEN, depth=3)
        + circle(21, -13, 13, "#F8B42C", INK, 2)
        + ball(21, -13, 7.5, JET)
    )
    brow = strokes("0-14 16-34 46-50", down.dark, 8)
    return _badge(
        "#28347C",
        grounds.lights(4),
        body,
        mirrored(wing, eye, brow),
        solid("M0-10L8 2L0 20L-8 2Z", GILT, depth=2),
    )


def cat() -> str:
    fur = dye("#34323F")
    ears = mirrored(
        solid("M12-36Q28-56 47-60Q54-36 47-12Z", fur, path("M27-35Q34-46 43-50Q46-38 43-26Z", "#E08C9C"))
    )
    eye = (
        path("M10 2Q16-16 38-11Q36 8 10 2Z", "#B4E04C", INK, 2)
        + ellipse(24, -4, 3, 8, INK)
        + circle(21, -7, 1.8, WHITE)
    )
    head = solid("M0-40C36-40 54-18 56 8C54 34 26 46 0 46C-26 46-54 34-56 8C-54-18-36-40 0-40Z", fur,
                 path("M0-2Q6 14 20 22Q24 44 0 48Q-24 44-20 22Q-6 14 0-2Z", LINEN.base))  # fmt: skip
    whiskers = strokes("18 22 44 16 70 18;18 26 44 26 68 33;17 30 38 35 58 46", WHITE, 1.5) + line(
        "M0 22Q1 33 12 29", INK, 1.6
    )
    nose = path("M-6 15H6L0 23Z", "#E0748C", INK, 1.3)
    return _badge(
        "#D8A030",
        grounds.rings(),
        at(0, -32, clothes.bow_tie(RED), scale=1.2),
        ears,
        head,
        mirrored(eye, whiskers),
        nose,
    )


def moon() -> str:
    outline = "M22-60A64 64 0 1 0 50 42Q16 52-4 32L-10 26L-3 22L-9 17Q-10 13 2 9Q-10-4-12-14Q-8-46 22-60Z"
    sleeping = strokes("-38-12 -30-6 -20-10", INK, 2.6) + strokes(
        "-38-22 -29-26 -19-22;-24 19 -18 25 -8 25", GILT.dark, 2.4
    )
    crescent = solid(outline, dye("#F6D878"), ellipse(-34, 10, 9, 7, "#F4AC6C"), sleeping, depth=7)
    stars = (
        at(x, y, solid(star(5, size, size * 0.45), LINEN, depth=2))
        for x, y, size in ((32, -8, 18), (52, -34, 8), (56, 18, 7))
    )
    return _badge("#44308C", grounds.rays(12), at(4, 0, crescent), *stars)


def rose() -> str:
    red = dye("#D8243C")
    petal = solid(
        "M0 0C-44-20-34-56-8-53Q0-58 8-53C34-56 44-20 0 0Z", red, strokes("-20-44 0-48 20-44", red.light, 3)
    )
    leaves = around(5, clothes.leaf(0, -36, 0, dye("#2C9C4C"), 1.55), start=36)
    whorls = (
        at(0, 0, around(5, petal), scale=scale, turn=turn) for scale, turn in ((1, 0), (0.72, 36), (0.46, 8))
    )
    heart = solid(disc(0, 0, 12), red, line("M8 5C-2 14-12 0-3-6C4-9 8 1 0 2", INK, 1.4), depth=3)
    return _badge("#E8D0A8", grounds.rays(), leaves, *whorls, heart)


def crown() -> str:
    velvet = solid("M-44 20C-60-48 60-48 44 20Z", dye("#6C2C9C"))
    points = solid(
        "M-46 30L-58-26Q-40 4-28-2L-26-36Q-16 0-10-6L0-48L10-6Q16 0 26-36L28-2Q40 4 58-26L46 30Z", GILT
    )
    tips = mirrored(ball(58, -28, 6, LINEN), ball(26, -38, 6, LINEN), ball(28, 14, 4.6, GREEN)) + ball(
        0, -52, 7.5, LINEN
    )
    band = solid("M-49 26Q0 36 49 26L47 44Q0 56-47 44Z", GILT, depth=3) + string_of(
        "-41 36 0 41 43 36", 3.6, LINEN
    )
    return _badge("#A01C34", grounds.rays(), velvet, points, tips, ball(0, 14, 8, RED), band)


def trumpet() -> str:
    valves = "".join(wire(f"M{x}-22V22", GILT, 6) + wire(f"M{x - 3}-26h6", LINEN, 3.4) for x in (-22, -10, 2))
    tubes = wire("M-66-8H20", GILT, 6) + wire("M-34 0H16a11 11 0 0 1 0 22H-34a11 11 0 0 1 0-22", GILT, 5.5)
    bell = (
        solid("M14-12Q50-12 64-36V20Q50-4 14-4Z", GILT, depth=4)
        + wire("M65-36V20", GILT, 5)
        + wire("M-68-13V-3", LINEN, 5)
    )
    note = ellipse(0, 0, 7, 5.4, LINEN.base) + line("M6 0V-24Q8-16 16-14", LINEN.base, 2.4)
    return _badge(
        "#1C4C8C",
        grounds.rings(),
        at(0, 4, tubes, valves, bell, turn=-28),
        at(-30, -34, note),
        at(34, 54, note, scale=0.85),
    )


def anchor() -> str:
    iron, hemp = dye("#DCE4EC"), dye("#D8A858")
    flukes = mirrored(solid("M54 6L58 36L34 24Z", iron, depth=2))
    arms = solid("M-6-42H6V46Q32 44 42 22L51 27Q38 58 0 66Q-38 58-51 27L-42 22Q-32 44-6 46Z", iron, depth=3)
    stock = wire("M-28-28H28", iron, 8) + mirrored(ball(30, -28, 6, GILT)) + wire(disc(0, -52, 11), iron, 6)
    behind, before = (
        "M8-46C40-40 30-14 0-8M-18 10Q-14 16 0 18",
        "M4-9C-14-6-24 2-18 10M-4 17C28 20 26 36 12 38",
    )
    ropes = [wire(each, hemp, 5) + dotted(each, hemp.dark, 2, 4) for each in (behind, before)]
    return _badge("#14747C", grounds.scales(), ropes[0], arms, flukes, stock, ropes[1])


EMBLEMS = (fox, owl, cat, moon, rose, crown, trumpet, anchor)
