"""Faces, looking left. The origin is at eye level; the brow is at y = -35 and the chin near y = 53."""

from scripts.art.courts.pen import inked, panel
from scripts.art.palette import INK, RED, TEAL, WHITE, Dye
from scripts.art.svg import at, circle, clipped, ellipse, group, line, mirrored, path

FEATURE = "#5A2E22"
MOUTH = "#5C0F1C"
MANS_LIP = "#B85C50"
BEAUTY_SPOT = circle(11, 25, 1.3, FEATURE)


def _eye(iris: str, gaze: float, lid: str, lashes: bool) -> str:
    """An eye whose outer corner is on the right."""
    opening = "M-9 1.6C-6-5 4-6 10-.4C6 4.8-3 5.2-9 1.6Z"
    ball = circle(gaze, -0.8, 4.5, iris) + circle(gaze, -0.8, 2.4, INK) + circle(gaze - 1.5, -1.8, 1.1, WHITE)
    upper = "M-10 2.2C-7-6.6 5-7 10-2.4L14.5-4.6Q13 0 9.6.6C4-4.6-5-4.2-10 2.2Z"
    return group(
        path("M-9.5 1C-8-10 7-11 12-2Z", lid),
        path(opening, WHITE, FEATURE, 0.8),
        clipped(opening, ball),
        path(upper, INK) if lashes else line("M-9 1.4C-6-5 4-5.6 10.6 0", INK, 2),
        line("M-7-5C-3-9 5-9 10-5.2", FEATURE, 0.8),
    )


def _eyes(iris: str, gaze: float, lid: str, lashes: bool) -> str:
    far = group(_eye(iris, -gaze, lid, lashes), transform="translate(-21.5 0) scale(-.76 .96)")
    return at(10, 0, _eye(iris, gaze, lid, lashes)) + far


def neck(skin: Dye, width: float) -> str:
    outline = f"M{4 - width} 30C{6 - width} 50 {6 - width} 62 {-width} 76H{16 + width}"
    outline += f"C{6 + width} 60 {7 + width} 44 {9 + width} 14Z"
    return panel(outline, skin.base, path("M-30 20V52Q-6 68 40 34V0Z", skin.dark))


def lady(skin: Dye, brows: str, iris: str, gaze: float, lids: str, lips: str = RED.base) -> str:
    outline = """M-29-42C-35-30-35-16-33.5-6C-33-2-34.5 3-34.5 9C-34 23-25 38-17 47C-13 52-5 52 1 49
        C16 42 28 32 32 14L36-10C36-52-18-60-29-42Z"""
    return group(
        panel(
            outline,
            skin.base,
            ellipse(14, 18, 10, 7.5, skin.light),
            ellipse(-30, 17, 6, 7, skin.light),
            path("M28-40C32-4 30 28-2 51L50 50V-40Z", skin.dark),
        ),
        _eyes(iris, gaze, lids, lashes=True),
        path("M-1-11C6-17 17-18.5 25-10.5C17-15.5 8-13.6-1-9.2Z", brows, brows, 0.6),
        path("M-14-10.5C-19-16-27-17.5-32-12.5C-26-15-20-13-14-8.8Z", brows, brows, 0.6),
        path("M-13-6C-12 4-15 11-17 17L-11 22L-17 23C-21 16-14 8-15-4Z", skin.dark),
        line("M-12.5-2C-12.5 6-15 12-16.5 16.5Q-17 20.5-11.5 21M-8.5 20Q-6 18.4-4 19.8", FEATURE, 1.3),
        path("M-18.5 31Q-15 29.5-12.5 27.4L-9.8 28.8L-7 27.2Q-3 30 3 30.4C-1 39.5-15 40-18.5 31Z", lips),
        line("M-19 30.8Q-14 33-10 32.8Q-3 33 3.6 30", MOUTH, 1.2),
        line("M-11 35.2H-6.5", RED.light, 1.3),
    )


def gentleman(skin: Dye, brows: str, iris: str, gaze: float, aged: bool = False) -> str:
    outline = """M-30-42C-35-30-36-16-35-8C-33-3-35.5 4-35.5 10C-34 24-29 38-21 50C-17 56-4 56 3 53
        C17 47 29 39 33 20L37-10C36-52-18-60-30-42Z"""
    wrinkles = line("M4 8Q11 10.5 18 6.5M-27 7Q-23 9-19 7.6M-18-23Q-2-26 16-23M-7-15V-9", skin.dark, 1.4)
    weight = 2.6 if aged else 1
    return group(
        panel(
            outline,
            skin.base,
            ellipse(13, 17, 9, 6, skin.light),
            path("M27-40C29-10 31 8 24 22C21 36 10 47-4 56L50 56V-40Z", skin.dark),
        ),
        _eyes(iris, gaze, skin.base, lashes=False),
        wrinkles if aged else "",
        path("M-2-11.5C6-14.5 16-17 24-9C15-13 8-10.5-2-8.6Z", brows, brows, weight),
        path("M-14-11C-20-14-28-16-33-10.5C-27-12.6-21-10.6-14-8.4Z", brows, brows, weight),
        path("M-13-7C-13 3-17 11-20 19L-12 24L-20 26C-25 17-16 8-17-5Z", skin.dark),
        line("M-13-7C-12 1-16 10-19.5 18Q-20 22.5-13 23.4Q-9 20.6-6 22.2Q-1 21-4 16.5", FEATURE, 1.5),
        path("M-19 34Q-15 32-12.5 31L-10 31.8L-7 30.8Q-3 33 3 33.4C-2 41-15 41-19 34Z", MANS_LIP),
        line("M-20 33.6Q-14 35.4-10 35.2Q-2 35.4 5 32.6", FEATURE, 1.4),
        line("M-13 44Q-9 42.6-4 44", skin.dark, 1.6),
    )


def profile(skin: Dye, brows: str, iris: str) -> str:
    outline = """M-25-42C-30-32-32-18-32-10C-32-6-30.5-4-31.5-1L-41 17Q-42.5 21.5-33.5 23.5L-35 29.5
        Q-35 32-32 33Q-35 35.5-33 38Q-29.5 40.5-31 45C-33 54-25 56-17 54C0 50 14 43 20 26L34 0
        C38-52-10-60-25-42Z"""
    opening = "M-24-3.6Q-15-6-7 .8Q-15 4.6-23 3.6Q-25 0-24-3.6Z"
    return group(
        panel(
            outline,
            skin.base,
            ellipse(-9, 18, 9.5, 6.5, skin.light),
            path("M8-40C8-6 12 10 6 26C2 40-8 49-22 56L50 56V-40Z", skin.dark),
            path("M-37 28L-31 29.5L-22 33L-29 38.4L-37 39Z", MANS_LIP),
        ),
        path(opening, WHITE, FEATURE, 0.8),
        clipped(opening, ellipse(-20.5, 0, 3.8, 4.8, iris), ellipse(-21.6, -0.2, 2, 2.8, INK)),
        line("M-25.5-3.6Q-15-6-6.5 1", INK, 2),
        line("M-22-7.4Q-14-8.4-8-4", FEATURE, 0.8),
        path("M-29-12C-20-16-10-16-2-8.5C-11-12.6-19-11.4-28.5-9Z", brows, brows, 1),
        line("M-34 20.4Q-31 18.6-28.5 20.2Q-24.5 18-28 14.6M-32 33Q-26 34-20.5 31.6", FEATURE, 1.4),
    )


def fool(skin: Dye) -> str:
    """The Jokers' face, from the front, with a smile and a wink."""
    outline = "M0-46C26-46 37-30 36-4C38 22 26 40 10 49Q0 54-10 49C-26 40-38 22-36-4C-37-30-26-46 0-46Z"
    smile = "M-16 27Q0 32 17 24.5C13 42-10 43-16 27Z"
    return group(
        mirrored(inked("M34-4C44-16 46 6 35 18Z", skin.base)),
        panel(outline, skin.base, mirrored(circle(23, 16, 8.5, skin.light))),
        path("M-5-12C-10-21-22-22-28-13C-21-18-13-16-5-12Z", FEATURE, FEATURE, 1),
        path("M6-9C12-15 22-16 28-10C21-13 13-12 6-9Z", FEATURE, FEATURE, 1),
        at(-16, -1, _eye(TEAL.base, -1, skin.base, lashes=False), flip=True, scale=1.08),
        line("M7 2Q16-6 26 1.5", INK, 2.2),
        line("M26 1.5L30 0M11 5.5Q17 3.5 23 5.5", FEATURE, 0.9),
        line("M-3.5-1C-3 6-5 10-6.5 14Q-6.5 18-3.5 17.6Q0 21 3.5 17.6Q6.5 18 6.5 14", FEATURE, 1.3),
        path(smile, MOUTH),
        clipped(smile, path("M-18 20H18V28Q0 38-18 30Z", WHITE)),
        line(smile, MANS_LIP, 1.8),
        line("M-14.5 24.5Q-18.5 25-19 29M15 22Q19.5 22.5 20 26.5", FEATURE, 1.2),
    )
