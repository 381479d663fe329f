"""The Ferry Moon: a quiet dock on a blue moon, with a ringed planet rising."""

from random import Random

from scripts.art.backdrops.sky import glow, lamps, linear, scene, stars
from scripts.art.svg import at, box, circle, ellipse, group, line, path

SILHOUETTE, RIM, LAMP = "#0A152A", "#3E6898", "#F3C871"
RADIUS = 190


def _rings(sweep: int) -> str:
    bands = ((262, 10, 0.3), (290, 20, 0.5), (322, 12, 0.36), (346, 4, 0.4))
    arcs = []
    for reach, width, opacity in bands:
        outer, inner = reach + width / 2 + 3, reach - width / 2 - 3
        outline = f"M{-outer} 0A{outer} {outer / 4} 0 0 {sweep} {outer} 0H{inner}"
        outline += f"A{inner} {inner / 4} 0 0 {1 - sweep} {-inner} 0Z"
        arcs.append(path(outline, "url(#ring)", opacity=opacity * 1.6))
    return "".join(arcs)


def _cloud_belt(top: float, bottom: float, opacity: float) -> str:
    upper, lower = ((RADIUS**2 - y**2) ** 0.5 for y in (top, bottom))
    edge = f"A{RADIUS} {RADIUS} 0 0 1"
    outline = f"M{-upper:.1f} {top}Q0 {top + upper / 3:.1f} {upper:.1f} {top}{edge} {lower:.1f} {bottom}"
    outline += f"Q0 {bottom + lower / 3:.1f} {-lower:.1f} {bottom}{edge} {-upper:.1f} {top}Z"
    return path(outline, "#0E2247", opacity=opacity)


def _planet() -> str:
    belts = ((-160, -148, 0.16), (-128, -100, 0.22), (-84, -78, 0.2), (-56, -26, 0.26), (10, 44, 0.25))
    return group(
        linear("ring", (-340, 0), (340, 0), (0, "#27456F", 0.5), (1, "#B4D2E8", 1)),
        linear("globe", (150, -130), (-110, 90), (0, "#8FC0DE", 1), (0.4, "#376397", 1), (1, "#0D1C3A", 1)),
        _rings(sweep=1),
        circle(0, 0, RADIUS, "url(#globe)"),
        *(_cloud_belt(*belt) for belt in belts),
        _rings(sweep=0),
    )


def _ferry() -> str:
    return group(
        path("M-96-4L-128-38H-104L-60-18ZM-96 8L-122 34H-102L-62 18Z", "#1B3458", RIM, 1.2),
        path("M-34-22L-24-38H28L46-20Z", "#1B3458", RIM, 1.2),
        path("M-112 0C-80-30 70-34 112 0C80 28-70 30-112 0Z", "#24436D", "#6C98C4", 1.5),
        path("M-108 3H108C70 28-70 30-108 3Z", "#132745"),
        lamps(-62, -11, 12, 12, LAMP, 6),
        lamps(-18, -32, 5, 10, LAMP),
    )


def _dock() -> str:
    braces = "".join(f"M-13 {y}L13 {y - 26}H-13" for y in range(0, -260, -26))
    return group(
        line(f"M-13 0V-262M13 0V-262{braces}", "#2B4C77", 2.5),
        path("M-34-262L-44-288H44L34-262ZM-26-288Q0-316 26-288Z", SILHOUETTE, RIM, 1.5),
        line("M0-302V-345M-13-206H-70M-13-186L-52-206", RIM, 2.5),
        lamps(-31, -281, 6, 11, LAMP, 9),
        glow("mast", 0, -346, 30, "#FF8B6B", 0.8),
        circle(0, -346, 3, "#FFD0B8"),
        path("M-150 0A70 70 0 0 1-10 0ZM30 0A46 46 0 0 1 122 0Z", "#132745", RIM, 1.5),
        line("M-80-70Q-124-50-122 0M-80-70Q-36-50-38 0M-80-70V0M-140-36H-20", "#2B4C77", 1.5),
        line("M76-46Q52-32 52 0M76-46Q100-32 100 0", "#2B4C77", 1.5),
        path(box(-300, -14, 520, 24, 4), SILHOUETTE, "#2B4C77", 1.5),
        lamps(-284, -6, 27, 18.5, "#B89556"),
        line("".join(f"M{x} 11V60" for x in range(-270, 220, 58)), SILHOUETTE, 9),
    )


def _ground(dice: Random) -> str:
    craters = []
    for column in range(15):
        x, y, size = column * 112 + dice.uniform(-30, 30), dice.uniform(846, 892), dice.uniform(14, 46)
        craters += [
            ellipse(x, y + 2, size + 2, size / 5, "#1F3A60"),
            ellipse(x, y, size, size / 5, "#0A152A"),
        ]
    ridge = """M-9 730L70 700L130 728L190 712L300 770L380 760L520 806L800 822L1010 800L1110 770L1170 782
        L1270 738L1330 756L1440 690L1500 722L1550 706L1609 730V909H-9Z"""
    return group(
        path(ridge, "#0C1A33", "#27456F", 1.5),
        line("M1440 690L1452 740L1490 778M1270 738L1284 780M1550 706L1560 750M70 700L84 750", "#1A3357", 2),
        path("M-9 800Q400 812 800 834Q1200 812 1609 790V909H-9Z", "#122544"),
        *craters,
    )


def ferry_moon() -> str:
    dice = Random(1)
    return scene(
        linear("sky", (0, 0), (0, 900), (0, "#050A1A", 1), (0.55, "#0A1630", 1), (1, "#142F57", 1)),
        stars(dice, "#D6E8FF"),
        glow("halo", 1440, 590, 330, "#4C8AD0", 0.45),
        at(1430, 600, _planet(), turn=-20),
        circle(262, 118, 34, "#7197BE"),
        circle(254, 122, 31, "#0E1A33"),
        _ground(dice),
        at(262, 790, _dock()),
        at(112, 584, _ferry(), scale=0.78),
        line("M1130 150L1290 112", "#6C98C4", 1.5, opacity=0.35),
        at(1316, 106, _ferry(), scale=0.26, turn=-13),
    )
