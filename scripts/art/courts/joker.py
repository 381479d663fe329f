"""The Jokers: a jester in motley, with a star on a wand."""

from scripts.art.courts import faces, props
from scripts.art.courts.figures import framed, sunburst
from scripts.art.courts.pen import bead, braid, cord, curl, inked, panel, repeat
from scripts.art.layout import INDEX_X
from scripts.art.palette import AUBURN, BRASS, FAIR, GOLD, INK, IVORY, PALE_GOLD, STEEL, WHITE, Dye, Livery
from scripts.art.suits import pip
from scripts.art.svg import around, at, box, circle, group, lettering, line, mirrored, path


def _bell(x: float, y: float, radius: float = 6) -> str:
    marks = line("M-5.6-1H5.6M0 2V5.6", INK, 1) + circle(0, 2, 1.2, INK) + circle(-2, -3.2, 1.1, WHITE)
    return at(x, y, bead(0, 0, 6, GOLD), marks, scale=radius / 6)


def _cap(dye: Dye) -> str:
    side = "M2-36C4-82 46-106 64-72Q70-60 68-44C62-62 46-62 42-46Q39-34 39-22Z"
    peak = "M-24-44C-30-96-8-130 26-120Q36-116 40-110C14-114 12-84 24-44Z"
    stripes = line("M-40-58H40M-40-76L40-66M-30-104L30-78M4-126L22-90", dye.base, 7)
    horn = panel(side, dye.base, line("M22-34C22-84 62-92 68-44", dye.dark, 7), line(side, GOLD, 4))
    return group(
        panel(peak, PALE_GOLD, stripes),
        _bell(44, -107),
        mirrored(horn, _bell(68, -39)),
        braid("M-38-25Q-18-38 0-33Q18-38 38-25", dye.dark, 11),
    )


def _collar(dye: Dye) -> str:
    def point(bearing: int) -> str:
        fill = dye.base if bearing % 52 else PALE_GOLD
        return at(0, 42, inked("M0 0L-15 38Q-4 52 0 70Q4 52 15 38Z", fill), _bell(0, 73, 5), turn=bearing)

    pleat = inked("M0 0L-7 28Q0 38 7 28Z", WHITE, 1.3) + line("M0 14V27", STEEL, 1.6)
    ruff = (at(0, 42, pleat, turn=bearing) for bearing in sorted(range(-88, 89, 22), key=abs, reverse=True))
    return "".join(point(bearing) for bearing in (-78, 78, -52, 52, -26, 26, 0)) + "".join(ruff)


def _jester(livery: Livery) -> str:
    dye = livery.cloth
    motley = repeat(path("M0-18L12 0L0 18L-12 0Z", dye.base, GOLD, 1), 24, 36)
    tunic = "M-20 48C-60 54-88 66-96 100L-108 190H108L96 100C88 66 60 54 20 48Z"
    hair = mirrored(curl(39, -14, 8, AUBURN), curl(41, 20, 8, AUBURN), curl(35, 32, 8, AUBURN))
    return group(
        panel(tunic, IVORY, at(0, 144, motley), at(0, 72, motley)),
        _collar(dye),
        at(0, 0, hair, faces.fool(FAIR), _cap(dye), turn=-6),
    )


def _star_wand(livery: Livery) -> str:
    streamers = line("M0-78C22-70 6-52 22-40M0-78C-16-68-6-58-16-46", livery.cloth.base, 4)
    head = pip("X", 0, -98, 50, INK) + pip("X", 0, -97.6, 41, GOLD)
    return streamers + cord("M0 40V-84", BRASS, 5) + head


def joker(livery: Livery) -> str:
    banner = group(
        path(box(-170, 160, 340, 80), livery.cloth.dark, INK, 1.8),
        line("M-170 166H170M-170 228H170", GOLD, 1.6),
        # The word starts beyond the strip that shows in a fan, where its J would suggest a Jack.
        at(-26, 210, lettering("JOKER", 40, PALE_GOLD, letter_spacing=3)),
        pip("X", -128, 196, 26, GOLD),
        pip("X", 70, 196, 26, GOLD),
    )
    picture = at(11, -62, at(0, 0, sunburst(), _jester(livery), scale=1.3))
    sleeve = panel(
        "M-40 16C-60 30-80 70-84 130H-10C-4 90-6 56-12 36Z",
        livery.cloth.base,
        line("M-28 28Q-52 70-50 130", livery.cloth.dark, 4),
    )
    arm = at(122, 36, sleeve, _star_wand(livery), props.hand(FAIR, livery))
    index = (
        pip("X", INDEX_X, -202, 66, livery.ink)
        + pip("X", INDEX_X, -146, 30, BRASS)
        + pip("X", INDEX_X, -115, 18, BRASS)
    )
    return framed(picture, arm, banner) + around(2, index)
