"""What is worn on the shoulders, about the middle of the neck, and a few things worn on the head."""

from scripts.art.brush import soft, strokes
from scripts.art.faces.face import Face
from scripts.art.palette import GILT, INK, WHITE, Dye
from scripts.art.portraits.colours import LINEN
from scripts.art.portraits.paint import ball, solid, wire
from scripts.art.svg import around, at, clipped, disc, line, mirrored, path

SHOULDERS = "M-19 56Q0 86 19 56C32 68 62 68 78 84L92 125H-92L-78 84C-62 68-32 68-19 56Z"
BROAD = "M-27 46Q0 90 27 46C44 58 80 58 100 76V125H-100V76C-80 58-44 58-27 46Z"


def neck(skin: Dye, half: float) -> str:
    """It spreads into bare shoulders, for clothes to cover."""
    outline = (
        f"M{-half} 20V50C{-half} 72-50 70-66 84L-76 125H76L66 84C50 70 {half} 72 {half} 50L{half + 3} 10Z"
    )
    return solid(
        outline, Dye(skin.base, skin.dark, skin.base), mirrored(strokes("5 79 14 76 30 77", skin.dark, 2))
    )


def shirt(dye: Dye = LINEN, outline: str = SHOULDERS) -> str:
    return solid(outline, dye)


def collar(dye: Dye = LINEN) -> str:
    return mirrored(solid("M19 51Q12 64 0 70L14 83Q23 72 24 59Z", dye, depth=2))


def jacket(dye: Dye, lapel: Dye | None = None, *pattern: str) -> str:
    side = "M23 57C36 67 64 67 80 83L94 125H0Q18 90 23 57Z"
    facing = "M23 56L38 70L33 79L42 83L14 125H0Q18 90 23 56Z"
    return mirrored(solid(side, dye, *pattern), solid(facing, lapel or dye, depth=2.5))


def tie(dye: Dye) -> str:
    stripes = line("M-9 92L9 82M-9 101L9 91", dye.light, 2)
    return solid("M-3 78H3L9 112H-9Z", dye, stripes, depth=2) + solid(
        "M0 69L6 74L3 81H-3L-6 74Z", dye, depth=2
    )


def bow_tie(dye: Dye) -> str:
    wing = solid(
        "M2 71L17 63Q21 73 17 83L2 76Z", dye, strokes("4 72 12 69;4 75 12 78", dye.dark, 1.4), depth=2
    )
    return mirrored(wing) + solid("M-4 69Q0 67 4 69V78Q0 80-4 78Z", dye, depth=2)


def roll_neck(dye: Dye) -> str:
    ribs = line("".join(f"M{x} 50L{x * 1.1} 90" for x in range(-24, 25, 4)), dye.dark, 0.9)
    return solid("M-22 50Q0 66 23 46Q29 58 27 69Q0 88-26 70Q-27 58-22 50Z", dye, ribs, depth=3)


def scarf(dye: Dye, *pattern: str) -> str:
    folds = strokes("-22 62 0 73 26 58;-20 71 2 80 24 69;20 84 27 98 28 112", dye.dark, 2)
    tail = solid("M10 74L30 68Q44 90 42 120H16Q20 94 10 74Z", dye, folds, *pattern, depth=3)
    return tail + solid(
        "M-21 50Q0 68 23 46Q34 56 31 70Q2 98-29 72Q-30 58-21 50Z", dye, folds, *pattern, depth=3
    )


def spectacles(frame: Dye, radius: float = 12, width: float = 1.6) -> str:
    near = disc(10, 1, radius)
    narrow = radius * 0.82
    far = f"M-14 1a{narrow} {radius} 0 1 0 {-2 * narrow} 0a{narrow} {radius} 0 1 0 {2 * narrow} 0Z"
    glint = line("M13 14L25-4M-25 14L-13-4", WHITE, 3.5, opacity=0.25)
    arms = f"M{10 - radius} -1Q-8-6-14-1M{10 + radius} -1L36-4"
    glass = path(near + far, WHITE, opacity=0.12) + clipped(near + far, glint)
    return glass + wire(near + far + arms, frame, width)


def stubble(colour: str, opacity: float = 0.3) -> str:
    jaw = path("M-46 18Q-30 32-20 27Q-10 24 4 27Q24 30 33 4H50V70H-46Z", colour)
    return soft(2, jaw, opacity=opacity)


def beard_on(face: Face, reach: float = 8) -> str:
    """The points round a beard that follows the jaw and leaves the mouth clear."""
    lip, chin = face.mouth.y + 10, face.mouth.y + 24 + reach
    inner = f"-35 16 -29 32 -21 {lip - 2} -9 {lip + 1} 6 {lip - 3} 18 29 28 18 31 4"
    return f"{inner} 35 12 33 36 16 {chin - 8} -8 {chin} -27 {chin - 10} -36 36"


def flower(x: float, y: float, size: float, dye: Dye, petals: int = 6) -> str:
    petal = path("M0 0C-9-5-6-13 0-13C6-13 9-5 0 0Z", dye.base, INK, 0.9) + strokes(
        "0-2 0-10", dye.light, 2.6
    )
    return at(x, y, around(petals, petal), ball(0, 0, 3.6, GILT), scale=size / 13)


def leaf(x: float, y: float, turn: float, dye: Dye, scale: float = 1) -> str:
    blade = path("M0 0C-9-8-6-18 0-25C6-18 9-8 0 0Z", dye.base, INK, 1.1) + strokes(
        "0-1 0-22", dye.light, 1.4
    )
    return at(x, y, blade, turn=turn, scale=scale)
