"""The regulars who keep the club running: the cloakroom boy, the doorman, the bartender and the owner."""

from scripts.art.brush import blob, soft, strokes
from scripts.art.faces import face, features
from scripts.art.faces.eyes import Brows, Eyes
from scripts.art.faces.face import Face, ear
from scripts.art.faces.features import Mouth, Nose
from scripts.art.palette import GILT, GOLD, INK, RED, WHITE
from scripts.art.portraits import clothes, grounds
from scripts.art.portraits.colours import EBONY, GINGER, GOLDEN, GREY, JET, LINEN, PEACH, RUDDY, dye
from scripts.art.portraits.grounds import ground
from scripts.art.portraits.paint import ball, solid, string_of, tress, wire
from scripts.art.portraits.sitter import Sitter
from scripts.art.svg import at, box, line, mirrored, path


def pip() -> Sitter:
    mop = "-37-8 -43-26 -36-48 -12-61 18-60 39-44 43-20 37 2 31-4 27-24 8-34 -22-32 -33-22"
    tufts = (
        tress("30-46 30-28 31-14 29 2", "40-42 43-26 39-10 29 2", GINGER, 3)
        + tress("0-48 6-36 16-28 27-25", "24-52 27-42 27-33 27-25", GINGER, 4)
        + tress("-16-50 -12-38 -4-30 7-27", "8-52 7-42 5-34 7-27", GINGER, 4)
        + tress("4-60 -20-61 -38-50 -52-48", "4-60 -10-36 -36-29 -52-48", GINGER, 6)
    )
    braid = line("M-30-2Q0 8 30-2M-30-21Q0-12 30-21", GOLD, 3)
    cap = solid("M-27-26Q0-36 27-26L28 2Q0 13-28 2Z", RED, braid) + solid(
        "M-27-26Q0-37 27-26Q0-17-27-26Z", RED, depth=2
    )
    band = solid(
        "M-19 50Q0 64 20 48L23 63Q0 80-22 64Z", RED, line("M-22 61Q0 76 23 60M-20 53Q0 67 21 51", GOLD, 2)
    )
    frogs = mirrored(wire("M4 84H22M4 95H26", GILT, 1.6), ball(23, 84, 3, GILT), ball(27, 95, 3, GILT))
    epaulette = mirrored(wire("M34 68L60 76", GILT, 5))
    return Sitter(
        Face(
            PEACH, face.CHILD,
            Eyes("#3C8CB8", 9.5, 7, 4.6, crease=1.6, gaze=1), Brows(GINGER.dark, 17, 20, 14, 2.6),
            Nose(17, 4, 7, -2, 3.4), Mouth(27, 15, 4.5, 0.5, 1.2, 2.4, 8),
            marks=features.freckles("#C07440"),
        ),
        ground("#1E8C96", grounds.rays()),
        clothes.shirt(RED) + frogs + epaulette + band,
        behind=at(-36, 7, ear(PEACH), flip=True, scale=1.15),
        hair=solid(blob(mop), GINGER) + tufts,
        over=at(12, -53, cap, ball(0, -4, 4, GILT), turn=15),
        ear=1.3, neck=14, tilt=-6, drop=8,
    )  # fmt: skip


def bruno() -> Sitter:
    felt, coat = dye("#34323E"), dye("#27345C")
    dome = solid("M-35-34C-42-88 42-92 40-34Z", felt, path("M-40-46Q2-54 44-46V-30H-40Z", "#7C1626"),
                 soft(2, strokes("-25-54 -19-66 -4-72", WHITE, 5), opacity=0.4))  # fmt: skip
    brim = solid(
        "M-49-39C-44-32-30-40 2-41C32-41 46-32 53-39C58-24 34-28 2-30C-28-28-54-22-49-39Z", felt, depth=2
    )
    plaster = at(
        -11,
        4,
        path(box(-10, -3.4, 21, 6.8, 2), "#FBEBD0", INK, 0.8),
        path(box(-3, -2.4, 7, 4.8), "#E0C4A0"),
        turn=-16,
        scale=0.8,
    )
    scar = strokes("17-21 14-14 13-8", RUDDY.base, 2.2)
    front = at(
        0, -8, clothes.collar(), clothes.tie(dye("#8C1A2A")), clothes.jacket(coat, dye("#1A2240")), scale=1.2
    )
    return Sitter(
        Face(
            RUDDY, face.SLAB,
            Eyes("#5C7078", 8.5, 3.2, 2.6, 1, 1.2), Brows("#2C2020", 5.5, 11.5, 11, 6),
            Nose(25, 6, 12, 6, 5.5), Mouth(38, 15, -2.6, 4, 1.2, 4.4),
            f"{features.FROWN};{features.BAGS};3 22 11 30 13 42;-25 24 -29 32 -28 42;-11 51 -11.5 55 -11 60",
            clothes.stubble("#38384C", 0.28),
        ),
        ground("#D0562A", grounds.bricks(), strength=0.22),
        clothes.shirt(coat, clothes.BROAD) + path("M-28 50H28L20 120H-20Z", LINEN.base) + front
        + mirrored(wire("M54 66L84 76", GILT, 6)),
        behind=at(-38, 6, ear(RUDDY), flip=True, scale=0.85),
        hair=path("M28-32H39L39-6L31 6Z", "#3A2E2E"),
        over=plaster + scar + at(0, 2, dome, brim, turn=-5),
        ear=1.1, neck=30, drop=2,
    )  # fmt: skip


def mei() -> Sitter:
    back = solid("M-30-52C-54-34-54 16-44 38Q0 48 50 38C62 6 58-40 30-56Z", JET)
    fringe = tress("-6-62 -30-52 -41-34 -41-14", "6-62 26-52 34-34 33-17", JET, 13, 0.5)
    wing = tress("6-62 22-44 28-14 29 12 17 29", "6-62 40-52 54-18 51 24 17 29", JET, 7, 0.32)
    far_wing = tress("-16-59 -40-46 -50-14 -46 22 -29 31", "-16-59 -32-40 -36-14 -37 14 -29 31", JET, 3, 0.32)
    pinstripes = line("".join(f"M{x} 60V125" for x in range(8, 52, 6)), "#5A566A", 0.7)
    waistcoat = mirrored(solid("M25 62L48 71Q46 100 54 125H0Q22 96 25 62Z", dye("#2C2A38"), pinstripes))
    bowl = path("M-17-22H17L0-2Z", "#DFF6F4", INK, 1.3) + path("M-12.5-18.5H12.5L0-4Z", "#F4B43C")
    glass = (
        wire("M0-2V30", dye("#DFF6F4"), 1.6) + bowl + line("M-2-10L12-32", INK, 1.2) + ball(2, -16, 3.6, RED)
    )
    return Sitter(
        Face(
            GOLDEN, face.HEART,
            Eyes("#3A2218", 10, 4, 2.6, 2.4, 0, 2.4, lashes=True), Brows(INK, 10, 12.5, 11, 2, 1.5),
            Nose(19, 3.4, 7, -1.2, 3), Mouth(30, 10.5, 2.6, 1.6, 2.6, 3.8, 2.6, "#D2343C"),
        ),
        ground("#E2705E", grounds.scales(), strength=0.3),
        clothes.shirt() + waistcoat + at(0, -3, clothes.collar(), clothes.bow_tie(dye("#12867A"))),
        behind=back, hair=far_wing + fringe + wing,
        over=wire("M34-27L46-20M35-21L47-14", GILT, 1.8),
        held=at(-56, 62, glass, turn=6, scale=0.9),
        ear=0, neck=13, tilt=5, zoom=1.06, drop=-1, looks_right=True,
    )  # fmt: skip


def vesper() -> Sitter:
    silk, gem = dye("#0E9460"), dye("#18C080")
    temples = tress("-10-36 4-25 21-20 27-6 30 10", "-6-48 20-46 38-32 42-12 37 4", GREY, 6)
    temples += tress("-10-38 -24-28 -33-18 -35-2", "-12-48 -34-44 -43-24 -38-4", GREY, 4)
    crown = solid(blob("-38-44 -38-68 -14-84 20-84 46-66 50-36 10-40"), silk,
                  strokes("-12-46 -14-66 -2-84;-8-46 6-68 26-80;-18-46 -28-60 -24-78",
                          silk.dark, 2.6))  # fmt: skip
    far_fold = tress("-4-42 -22-39 -35-31 -42-19", "-2-56 -24-65 -43-54 -46-28", silk, 3, 0.5)
    near_fold = tress("-16-41 6-40 30-32 44-12", "-14-54 12-72 44-63 53-28", silk, 5, 0.45)
    fan = "".join(
        at(0, 0, path("M-3 0L-3.4-16L0-22L3.4-16L3 0Z", GOLD, INK, 0.9), turn=t)
        for t in (-48, 48, -24, 24, 0)
    )
    brooch = at(-11, -44, fan, ball(0, 0, 8, GILT), ball(0, 0, 5.2, gem))
    drop = wire("M0 0V8", GILT, 1.2) + solid("M0 7L6 18L0 28L-6 18Z", GILT, depth=1.5) + ball(0, 18, 3, gem)
    stole = tress("16 54 28 70 27 90 12 116", "16 54 54 56 80 80 84 116", dye("#4A2444"), 9, 0.4)
    gown = solid("M-50 84Q0 112 50 84V125H-50Z", dye("#0A4A38"))
    choker = string_of("-14 60 0 67 15 58", 2.4, GILT) + string_of("-20 68 0 81 21 67", 2.8, GILT)
    return Sitter(
        Face(
            EBONY, face.DIAMOND,
            Eyes("#B07A2C", 10.5, 3.6, 3.2, 2, 4.2, 2, lashes=True, paint="#B98A3C"),
            Brows("#D8D6DC", 12, 17.5, 14, 2.2, 3),
            Nose(21, 5, 10, 0, 3.8), Mouth(33, 12.5, 0.6, 3.6, 3.6, 5.2, colour="#A81C3C"),
            f"{features.CROWS_FEET};2 20 8 25 10 31;26 14 19 21 16 30", features.beauty_spot(18, 15),
        ),
        ground("#C8922E", grounds.rays(28), grounds.rings(), strength=0.24),
        gown + mirrored(stole) + choker + ball(0, 86, 5, gem),
        behind=at(-35, 16, drop, scale=0.85), hair=temples,
        over=crown + far_fold + near_fold + brooch + at(36, 18, drop),
        ear=0.9, neck=14, tilt=3, zoom=0.97, drop=6,
    )  # fmt: skip
