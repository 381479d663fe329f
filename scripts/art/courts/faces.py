"""The twelve faces of the court, no two alike, and the Jokers'."""

from scripts.art.courts.pen import inked, panel
from scripts.art.faces import face, features
from scripts.art.faces.eyes import Brows, Eyes
from scripts.art.faces.face import Face
from scripts.art.faces.features import AGE, BAGS, CROWS_FEET, FROWN, HOLLOWS, LAUGH_LINES, Mouth, Nose
from scripts.art.faces.profile import Profile
from scripts.art.palette import (
    AUBURN,
    BLUE,
    BROWN,
    CHESTNUT,
    FAIR,
    GOLD,
    GREEN,
    INK,
    NAVY,
    OLIVE,
    RED,
    SILVER,
    TEAL,
    WHITE,
    WOOD,
    Dye,
)
from scripts.art.svg import at, circle, clipped, group, line, mirrored, path

FEATURE = "#5A2E22"
MOUTH = "#5C0F1C"
MANS_LIP = "#B85C50"

FACES: dict[str, Face | Profile] = {
    # Old and stern.
    "KS": Face(
        FAIR, face.GAUNT, Eyes(BLUE.light, 8.5, 3, 2.8, -1, 2.6, -1),
        Brows(SILVER.dark, 6.5, 12, 12, 4.6, bushy=True), Nose(24, 9, 7, 3.4, 3), Mouth(37, 10, -2),
        f"{FROWN};{BAGS};{HOLLOWS};{CROWS_FEET}",
    ),
    # Stout and merry.
    "KH": Face(
        FAIR, face.ROUND, Eyes(GREEN.base, 8.5, 4.2, 0.8, -1, 1.4, 0.4), Brows(AUBURN.dark, 14, 17, 10, 4),
        Nose(21, 7, 10, -1.6, 6), Mouth(35, 11, 3, 0, 1, 3, 5), f"{CROWS_FEET};{BAGS}",
    ),
    # Hawk-nosed and shrewd.
    "KD": Profile(
        OLIVE, "C-29-32-33-18-34-10L-31-4C-40 0-46 10-44 22Q-39 22-33 23.5L-34 30L-31 33L-32 38"
        "C-34 54-25 56-17 54", WOOD, 3.4, Brows(CHESTNUT.dark, 7, 12, 9, 5, bushy=True),
        "-37 21 -31 19 -26 20 -27 13", "-6 1 1-2;-6 3 1 5;-22 7 -14 8.6 -7 6;-26-22 -14-23 -2-20",
    ),
    # Wise and mild.
    "KC": Face(
        BROWN, face.SQUARE, Eyes(WOOD, 9.5, 3.8, 3.2, -2, 4, 1), Brows(SILVER.base, 15, 14, 7, 4.4),
        Nose(22, 5, 13.5, -0.6, 5), Mouth(36, 12, 1, 0, 3, 5), AGE,
    ),
    # Cool and haughty.
    "QS": Face(
        FAIR, face.DIAMOND, Eyes(NAVY.base, 10.5, 3.2, 2.8, 3, 4, 3, lashes=True, paint=NAVY.light),
        Brows(INK, 10, 16, 15, 2), Nose(22, 6, 6, 1, 2.4), Mouth(33, 9.5, -0.8, 0, 3, 3.6, colour=RED.dark),
        "27 12 19 19 15 29",
    ),
    # Young and tender.
    "QH": Face(
        FAIR, face.HEART, Eyes(GREEN.base, 10, 6.2, 4, -0.4, 2, 1, lashes=True),
        Brows(AUBURN.dark, 15, 17, 12, 2),
        Nose(18, 4, 6, -2, 2.8), Mouth(29, 11, 3, 0, 2.8, 4.6, colour=RED.base),
        marks=features.freckles(OLIVE.dark),
    ),
    # Plump, vain and amused.
    "QD": Face(
        FAIR, face.ROUND, Eyes(BLUE.base, 9, 4.4, 1.8, 1, 4.4, -2, lashes=True, paint=FAIR.light),
        Brows(WOOD, 15, 20, 13, 1.6, 2), Nose(19, 6.5, 7, -2.6, 3.4),
        Mouth(31, 8, 1.4, 1.6, 4.4, 5, colour=RED.base),
        "-20 46 -8 48 6 44", features.beauty_spot(11, 25),
    ),
    # Warm and laughing.
    "QC": Face(
        BROWN, face.OVAL, Eyes(WOOD, 10.5, 5, 2.6, 1.8, 3, 1.5, lashes=True, paint=GOLD),
        Brows(INK, 12, 17, 13, 2.8),
        Nose(20, 4, 10.5, -1, 4), Mouth(31, 13.5, 3.4, 0, 3.6, 5, 5, RED.base),
    ),
    # A soldier, all jaw.
    "JS": Profile(
        OLIVE, "C-29-32-32-18-33-9L-32-4L-37 5L-40 18Q-40 22-33 23.5L-34 30L-31 33L-33 37L-32 41"
        "C-40 50-34 59-17 56", INK, 3, Brows(INK, 6, 10.5, 11, 4.4),
        "-35 21 -30 19 -26 19 -28 14;-32 33 -26 33.6 -20 36", "-12 8 -9 16 -10 24;-14 13 -6 12;-13 19 -6 18",
    ),
    # A snub-nosed boy in love.
    "JH": Profile(
        FAIR, "C-32-32-33-18-31-8C-29-2-31 6-38 13Q-42 19-32 22L-34 28.5Q-34 31.6-30 33Q-33 35-31 38"
        "Q-27 40-28 44C-28 51-22 52-15 51", BLUE.base, 5.6, Brows(WOOD, 15, 17, 11, 2.2),
        "-34 18.6 -30 17.4 -27 18 -28 14;-31 33 -24 33 -18 28.6",
    ),
    # A charmer.
    "JD": Face(
        BROWN, face.LONG, Eyes(WOOD, 9.5, 4.2, 2.6, 0.6, 2.4, 2.6), Brows(INK, 10, 13, 10, 3.4, 5),
        Nose(22, 5, 11, 0.6, 4), Mouth(35, 13.5, 2, 3.4, 2.6, 4.4, 4.4), LAUGH_LINES,
    ),
    # An anxious squire.
    "JC": Face(
        FAIR, face.SQUARE, Eyes(TEAL.base, 8.5, 5.6, 4.2, -1.4, 1.2, -2),
        Brows(CHESTNUT.dark, 15, 14, 9, 3.4),
        Nose(24, 9.5, 7.5, -1.4, 4), Mouth(36, 9.5, -0.6, 1.4, 1.6, 3.4), features.CLEFT,
    ),
}  # fmt: skip


def neck(skin: Dye, width: float) -> str:
    outline = f"M{4 - width} 30C{6 - width} 50 {6 - width} 62 {-width} 76H{16 + width}"
    outline += f"C{6 + width} 60 {7 + width} 44 {9 + width} 14Z"
    return panel(outline, skin.base, path("M-30 20V52Q-6 68 40 34V0Z", skin.dark))


def fool(skin: Dye) -> str:
    """The Jokers' face, from the front, with a smile and a wink."""
    outline = "M0-46C26-46 37-30 36-4C38 22 26 40 10 49Q0 54-10 49C-26 40-38 22-36-4C-37-30-26-46 0-46Z"
    smile = "M-16 27Q0 32 17 24.5C13 42-10 43-16 27Z"
    return group(
        mirrored(inked("M34-4C44-16 46 6 35 18Z", skin.base)),
        panel(outline, skin.base, mirrored(circle(23, 16, 8.5, skin.light))),
        path("M-5-12C-10-21-22-22-28-13C-21-18-13-16-5-12Z", FEATURE, FEATURE, 1),
        path("M6-9C12-15 22-16 28-10C21-13 13-12 6-9Z", FEATURE, FEATURE, 1),
        at(-16, -1, Eyes(TEAL.base, gaze=-1).one(skin, FEATURE), flip=True, scale=1.08),
        line("M7 2Q16-6 26 1.5", INK, 2.2),
        line("M26 1.5L30 0M11 5.5Q17 3.5 23 5.5", FEATURE, 0.9),
        line("M-3.5-1C-3 6-5 10-6.5 14Q-6.5 18-3.5 17.6Q0 21 3.5 17.6Q6.5 18 6.5 14", FEATURE, 1.3),
        path(smile, MOUTH),
        clipped(smile, path("M-18 20H18V28Q0 38-18 30Z", WHITE)),
        line(smile, MANS_LIP, 1.8),
        line("M-14.5 24.5Q-18.5 25-19 29M15 22Q19.5 22.5 20 26.5", FEATURE, 1.2),
    )
