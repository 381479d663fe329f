"""Hair and beards, in the coordinates of the faces. A style lies partly behind the face."""

from typing import NamedTuple

from scripts.art.courts.pen import bead, combed, curl, inked, jewel, panel
from scripts.art.palette import GOLD, INK, RED, Dye
from scripts.art.svg import at, line, path

PENCIL_MOUSTACHE = path("M-12 26Q-19 26-23 32L-12 29ZM-8.5 26Q1 25.5 8 31L-8.5 29Z", INK)


class Hair(NamedTuple):
    behind: str
    before: str


def _ear_drop(x: float, y: float) -> str:
    return at(x, y, line("M0 0V8", INK, 1.3), inked("M0 6Q8 17 0 20Q-8 17 0 6Z", GOLD, 1.2), bead(0, 0, 2.8))


def scrolled(dye: Dye) -> Hair:
    """Hair to the shoulder, rolled outwards at the ends."""
    far = combed("-34-40-50-20-42 10-56 38", "-10-40-20-10-20 20-26 48", dye) + curl(-48, 42, 11, dye, True)
    near = combed("20-40 32-20 24 14 32 48", "40-42 56-20 48 12 64 38", dye, 7)
    return Hair(far, near + curl(58, 40, 11.5, dye) + curl(41, 50, 11, dye))


def ringlets(dye: Dye) -> Hair:
    far = ((-38, -24), (-43, -9), (-42, 7), (-42, 23))
    near = ((50, 26), (52, 10), (50, -7), (44, -24), (37, 22), (37, 5), (35, -11), (29, -26))
    return Hair("".join(curl(x, y, 10, dye, True) for x, y in far), "".join(curl(*c, 10, dye) for c in near))


def pageboy(dye: Dye) -> Hair:
    far = combed("-34-40-50-14-56 34-30 40", "-10-40-20-10-20 20-14 36", dye)
    near = combed("18-40 30-14 32 16 22 36", "42-42 62-8 66 52 30 44", dye, 7)
    forelock = combed("18-40 8-22-16-16-38-21", "-30-44-34-38-36-30-38-21", dye)
    return Hair(far, forelock + near)


def swept_back(dye: Dye) -> Hair:
    """For a face in profile."""
    fall = combed("-10-38 10-26 2 6 16 40", "38-44 58-16 42 12 58 34", dye, 9)
    return Hair("", fall + curl(53, 36, 11, dye) + curl(38, 43, 11, dye) + curl(22, 43, 10, dye))


def long_waves(dye: Dye) -> Hair:
    far = combed(
        "-24-50-62-36-40 0-54 22-68 44-50 60-62 80", "0-40-10-20-10 0-10 22-10 44-16 60-30 78", dye, 9
    )
    back = combed(
        "10-40 10-20 10 0 14 22 18 44 20 60 30 72", "30-52 64-36 48 0 62 22 76 44 58 60 72 80", dye, 9
    )
    near = combed("-8-38 0-20 26-26 28 2 30 22 22 34 32 52 40 66 30 80 42 96",
                  "-6-54 34-62 50-30 46-2 44 18 48 30 54 48 60 66 48 80 42 96", dye, 7)  # fmt: skip
    parting = combed("-8-38-14-24-32-26-36 0", "-6-54-34-56-48-30-40 4", dye)
    return Hair(far + back, parting + near)


def bob(dye: Dye) -> Hair:
    """A sleek bob with a straight fringe."""
    back = inked("M-30-46C-52-26-56 20-42 36Q0 44 48 36C62 10 58-30 36-48Z", dye.dark)
    fringe = combed("-28-48-38-38-39-28-37-20", "26-52 32-40 33-30 32-20", dye, 11)
    wing = combed("22-46 30-20 38 14 15 25", "36-48 66-16 62 44 15 25", dye, 7)
    return Hair(back + _ear_drop(-36, 30), fringe + _ear_drop(32, 33) + wing)


def finger_waves(dye: Dye) -> Hair:
    knot = "".join(curl(x, y, 12, dye) for x, y in ((52, 6), (50, 25), (37, 32), (-38, 18), (-41, 1)))
    near = combed("-16-36-8-22 6-32 14-22 20-14 30-18 28-4 27 4 34 8 30 18",
                  "-14-54 0-62 20-60 32-52 44-44 50-34 50-20 50-8 54 8 38 20", dye, 7)  # fmt: skip
    parting = combed("-16-36-20-22-34-26-36-4", "-14-54-38-54-50-28-42-2", dye)
    return Hair(knot, parting + near + _ear_drop(31, 23))


def plaits(dye: Dye) -> Hair:
    def plait(x: float, lean: float) -> str:
        twist = inked("M-9-7Q2-8 7 7Q-6 8-9-7Z", dye.base, 1.3) + line("M-5-3Q0-2 3 4", dye.light, 1.1)
        links = (at(-3 + 6 * (n % 2), 74 - n * 6.5, twist, flip=n % 2 == 1) for n in range(12))
        return at(x, 8, *links, bead(0, 82, 6, GOLD), jewel(0, 82, 3, RED), turn=lean)

    near = combed("-8-38 0-20 26-26 30 12", "-6-54 40-62 56-20 42 14", dye, 7)
    parting = combed("-8-38-14-24-32-26-36 6", "-6-54-36-56-50-26-42 10", dye)
    return Hair(plait(-36, 3), plait(36, -4) + parting + near + _ear_drop(27, 18))


def moustache(dye: Dye, droop: float = 0) -> str:
    upper, lower, tip = 32 + droop / 2, 40 + droop / 2, 22 + droop
    near = combed(f"-11 25 0 20 8 {upper} 22 {tip}", f"-11 30-2 34 16 {lower} 22 {tip}", dye, 2)
    far = combed(f"-11 25-20 21-26 {upper}-38 {tip}", f"-11 30-18 34-33 {lower}-38 {tip}", dye, 2)
    return near + far


def forked_beard(dye: Dye) -> str:
    near = combed("-9 42-10 56-8 74 6 94", "32 8 40 50 12 62 6 94", dye, 7)
    far = combed("-9 42-8 56-12 74-22 92", "-35 16-44 52-24 62-22 92", dye, 5)
    return far + near + moustache(dye, droop=16)


def pointed_beard(dye: Dye) -> str:
    outline = "M-35 18C-30 36-22 44-10 42C4 44 22 36 28 4L35 6C38 46 12 62-12 86C-24 66-38 48-35 18Z"
    strands = "".join(f"M{x} 30Q{x} 56-12 86" for x in range(-30, 40, 7))
    return panel(outline, dye.base, line(strands, dye.dark, 1.3)) + moustache(dye)


def curly_beard(dye: Dye) -> str:
    lower = ((-22, 66), (8, 67), (-7, 72), (-31, 52), (21, 56), (30, 42))
    upper = ((-32, 38), (31, 27), (20, 40), (-20, 52), (8, 51), (-6, 54))
    return "".join(curl(x, y, 9.5, dye, x < -8) for x, y in lower + upper) + moustache(dye, droop=9)


def profile_beard(dye: Dye) -> str:
    beard = combed("-31 41-40 52-40 66-34 84", "10 6 28 46-6 70-34 84", dye, 9)
    return beard + profile_moustache(dye, droop=14)


def profile_moustache(dye: Dye, droop: float = 0) -> str:
    tip = f"-8 {22 + droop}"
    return combed(f"-34 24-24 21-18 {30 + droop / 3}{tip}", f"-37 30-26 30-13 {37 + droop / 2}{tip}", dye, 2)
