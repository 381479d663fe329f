"""What the figures hold, and the hand that holds it. The origin is in the grip."""

from scripts.art.courts.pen import bead, braid, cord, inked, jewel, panel
from scripts.art.palette import (
    BRASS,
    GOLD,
    GREEN,
    INK,
    PALE_GOLD,
    RED,
    SILVER,
    STEEL,
    WHITE,
    WOOD,
    Dye,
    Livery,
)
from scripts.art.suits import pip
from scripts.art.svg import around, at, box, circle, disc, line, mirrored, path, star


def forearm(livery: Livery) -> str:
    sleeve = "M-40 16C-56 26-68 46-74 80H-10C-6 62-8 46-12 36Z"
    folds = line("M-30 26Q-50 46-54 80M-20 32Q-32 54-32 80", livery.cloth.dark, 3)
    return panel(sleeve, livery.cloth.base, folds)


def hand(skin: Dye, livery: Livery) -> str:
    fingers = (
        at(x, y, inked(box(-length, -4, length + 13, 8, 4), skin.base, 1.4), turn=-10)
        for x, y, length in ((-1, 14, 3), (0, 7, 6), (1, -0.5, 8), (0, -8, 7))
    )
    return "".join((
        inked("M-31 18C-26 8-25-4-17-12Q-11-17-4-14L-2 18Q-10 22-15 31Z", skin.base, 1.5),
        line("M-14 2Q-11 10-16 17", skin.dark, 2),
        *fingers,
        path("M-20-8C-15-18-6-21 4-19C9-17 7-11 2-11Q-7-11-10-4", skin.base),
        line("M-20-8C-15-18-6-21 4-19C9-17 7-11 2-11Q-7-11-10-4", INK, 1.5),
        inked("M-39 11Q-34 5-30 12Q-24 11-23 18Q-16 18-16 25Q-8 26-9 34L-16 40L-42 18Z", WHITE, 1.4),
        braid("M-37 20L-18 37", livery.lining.dark, 10),
    ))  # fmt: skip


def _shaft(top: float, colour: str, width: float = 7) -> str:
    return cord(f"M0 70V{top}", colour, width)


def _leaf(x: float, y: float, turn: float) -> str:
    blade = inked("M0 0C-11-8-8-22 0-32C8-22 11-8 0 0Z", GREEN.base, 1.4)
    return at(x, y, blade, line("M0-3V-24", GREEN.light, 1.3), turn=turn)


def sword(livery: Livery) -> str:
    blade = panel("M-10-30V-158L0-182L10-158V-30Z", WHITE, path(box(0, -190, 12, 170), STEEL))
    guard = mirrored(inked("M0-34Q18-31 28-40L31-32Q20-21 0-23Z", GOLD), bead(30, -37, 4.6, GOLD))
    hilt = cord("M0 24V-24", RED.dark, 8) + bead(0, 28, 8, GOLD)
    return blade + line("M0-40V-150", SILVER.dark, 1.6) + hilt + guard + jewel(0, -29, 6, RED)


def sceptre(livery: Livery) -> str:
    knops = "".join(inked(box(-8, y, 16, 7, 3.5), PALE_GOLD, 1.4) for y in (-42, -78, -110))
    cage = mirrored(inked("M2-112C10-122 30-124 25-146Q22-130 2-128Z", GOLD, 1.5), bead(25, -148, 3.4))
    head = bead(0, -144, 17, PALE_GOLD) + pip("H", 0, -143, 22, livery.ink)
    tip = inked("M0-181L6-169L0-160L-6-169Z", GOLD, 1.5)
    return _shaft(-126, GOLD) + line("M2 60V-110", BRASS, 2) + knops + cage + head + tip


def axe(livery: Livery) -> str:
    blade = "M2-148Q14-148 22-168C42-148 42-116 22-98Q14-120 2-120Z"
    return "".join((
        panel(blade, STEEL, line("M22-168C42-148 42-116 22-98", WHITE, 12)),
        pip("D", 18, -134, 15, livery.ink),
        inked("M-2-143Q-14-142-26-134Q-14-126-2-125Z", STEEL),
        _shaft(-156, WOOD),
        inked("M0-181L6-164L0-154L-6-164Z", GOLD, 1.5),
        *(inked(box(-6.5, y, 13, tall, 2), GOLD, 1.4) for y, tall in ((-152, 36), (-84, 6), (-46, 6))),
    ))  # fmt: skip


def orb_staff(livery: Livery) -> str:
    globe = panel(disc(0, -126, 22), livery.cloth.base, line("M-15-132Q-13-140-7-142", livery.cloth.light, 3))
    spiral = line("".join(f"M-3 {y}l6-6" for y in range(-26, -100, -10)), BRASS, 2)
    finial = pip("C", 0, -163, 32, INK) + pip("C", 0, -163, 26, GOLD)
    bands = cord("M0-147V-124", GOLD, 5) + braid("M-20-126Q0-117 20-126", RED.base, 8, WHITE)
    return _shaft(-104, GOLD, 8) + spiral + inked("M-13-108H13L5-94H-5Z", GOLD) + globe + finial + bands


def lily(livery: Livery) -> str:
    side = inked("M0 0C8-10 6-30 20-36C30-38 36-28 32-18C26-28 18-18 14-8Q10 2 0 10Z", WHITE, 1.5)
    middle = inked("M0 10C-16-12-14-34 0-52C14-34 16-12 0 10Z", WHITE, 1.5) + line("M0 2V-30", GOLD, 2.4)
    stamens = mirrored(line("M4-10Q12-34 17-46", INK, 1.1), bead(17, -47, 2.6, GOLD))
    bloom = at(0, -112, stamens, mirrored(side), middle, inked("M-8 4Q0 10 8 4L2 20H-2Z", GREEN.base, 1.4))
    return cord("M0 30C-2-20 4-60 0-96", GREEN.base, 3.4) + _leaf(1, -40, 42) + _leaf(1, -56, -36) + bloom


def rose(livery: Livery) -> str:
    def petals(size: float, fill: str, start: float) -> str:
        petal = path("M0 0C-24-10-17-31 0-27C17-31 24-10 0 0Z", fill, INK, 1.3 / size)
        return at(0, 0, around(5, petal, line("M-8-23Q0-26 8-23", RED.light, 1.8), start=start), scale=size)

    heart = bead(0, 0, 6.5, RED.dark) + line("M-3 1C-3-4 4-4 3 1Q1 4-1 1", RED.light, 1.2)
    bloom = at(2, -122, _leaf(0, -12, 28), petals(1, RED.base, 0), petals(0.64, RED.base, 36), heart)
    return cord("M0 30C-4-20 6-60 2-100", GREEN.base, 3.4) + _leaf(1, -42, 46) + _leaf(2, -60, -40) + bloom


def mirror(livery: Livery) -> str:
    glass = panel(disc(0, 0, 22), STEEL, line("M-20 6L6-20", WHITE, 7), line("M-14 14L14-14", WHITE, 2.4))
    frame = inked(star(16, 34, 27), GOLD, 1.4) + around(16, circle(0, -26.5, 1.4, livery.cloth.base))
    neck = mirrored(inked("M0-46Q4-62 16-68L0-74Z", PALE_GOLD, 1.4))
    top = inked("M0-152L7-141L0-130L-7-141Z", livery.cloth.base, 1.4)
    return (
        cord("M0 26V-66", GOLD, 6)
        + bead(0, 28, 5, GOLD)
        + neck
        + top
        + at(0, -100, frame, glass)
        + jewel(0, -44, 5, RED)
    )


def fan(livery: Livery) -> str:
    feather = panel(
        "M0 0C-6-30-15-70-11-92Q0-114 11-92C15-70 6-30 0 0Z",
        livery.cloth.base,
        line("M0 0V-76", PALE_GOLD, 1.3),
        circle(0, -88, 8, GOLD),
        circle(0, -87, 4.6, livery.cloth.dark),
    )
    spread = ((-20, 0.92), (16, 0.92), (-11, 1.1), (8, 1.1), (-2, 1.28))
    feathers = (at(0, -24, feather, turn=turn, scale=size) for turn, size in spread)
    return (
        "".join(feathers)
        + cord("M0 26V-24", GOLD, 6)
        + inked("M-14-46Q0-54 14-46L4-22H-4Z", GOLD)
        + jewel(0, -39, 4, RED)
    )


def halberd(livery: Livery) -> str:
    blade = "M2-134Q14-132 20-150Q40-126 26-96Q18-114 2-112Z"
    return "".join((
        panel(blade, STEEL, line("M20-150Q40-126 26-96", WHITE, 10), circle(15, -123, 3, INK)),
        inked("M-2-132Q-20-134-26-112Q-16-122-2-116Z", STEEL),
        _shaft(-140, WOOD),
        panel("M0-184L9-154L3-138H-3L-9-154Z", WHITE, path(box(0, -190, 10, 60), STEEL)),
        inked(box(-6, -140, 12, 34, 2), GOLD, 1.4),
        panel("M-5-100H5L11-72Q0-67-11-72Z", RED.base, line("M-2-98L-4-68M2-98L4-68", RED.dark, 1.3)),
        bead(0, -101, 5.5, GOLD),
    ))  # fmt: skip


def trumpet(livery: Livery) -> str:
    bell = panel(
        "M-3.5-70C-4-126-8-148-26-162H26C8-148 4-126 3.5-70Z",
        GOLD,
        line("M-1-90Q-2-140-13-160", PALE_GOLD, 3),
    )
    valves = (
        cord(f"M-10 {y}H19", PALE_GOLD, 4) + cord(f"M-12 {y - 2}v4", WHITE, 2.4) for y in (-46, -58, -70)
    )
    return "".join((
        cord("M0-20C0-6 18-6 18-28V-92C18-108 2-108 2-92", GOLD, 4.5),
        cord("M0 34V-72", GOLD, 6),
        bell,
        inked("M-27-163C-27-173 27-173 27-163C27-154-27-154-27-163Z", PALE_GOLD),
        path("M-19-163C-19-168 19-168 19-163C19-159-19-159-19-163Z", BRASS),
        *valves,
        inked("M-3 30H3L7 40H-7Z", STEEL, 1.4),
    ))  # fmt: skip


def arrow(livery: Livery) -> str:
    barbs = line("".join(f"M0 {y}l18-16" for y in range(-112, -170, -11)), livery.cloth.base, 4.5)
    vane = panel("M2-116L17-132V-178L2-162Z", WHITE, barbs)
    ribbon = mirrored(
        inked("M0-84C14-104 30-84 0-84ZM0-84Q14-74 20-56L12-60L9-53Q8-72 0-84Z", livery.cloth.base, 1.4)
    )
    point = pip("H", 0, 42, 27, INK) + pip("H", 0, 41.6, 22, GOLD)
    return mirrored(vane) + cord("M0 34V-170", GOLD, 5) + ribbon + bead(0, -84, 4, GOLD) + point


def pennant(livery: Livery) -> str:
    flag = "M2-146C14-152 26-140 38-146L30-118L38-88C26-82 14-96 2-90Z"
    return "".join((
        panel(flag, WHITE, line(flag, RED.base, 8), pip("C", 17, -118, 18, livery.ink)),
        _shaft(-150, WOOD, 6),
        panel("M0-184Q14-164 3-152H-3Q-14-164 0-184Z", WHITE, path(box(0, -190, 12, 60), STEEL)),
        *(inked(box(-6, y, 12, 5, 2), GOLD, 1.3) for y in (-153, -90, -48)),
    ))  # fmt: skip
