"""The Last Lighthouse: a beacon station keeping watch at the rim of a black hole."""

from random import Random

from scripts.art.backdrops.sky import glow, lamps, linear, radial, scene, stars
from scripts.art.svg import at, box, circle, group, line, mirrored, path

HULL, SHADE, EDGE, LAMP = "#2B2050", "#140E2B", "#8068BE", "#FFE3A1"


def _disc_half(sweep: int) -> str:
    """The far (1) or near (0) half of the accretion disc."""
    bands = []
    for inner, outer, colour, opacity in (
        (128, 400, "#7A3FC4", 0.14),
        (128, 320, "#A04FD0", 0.2),
        (128, 256, "#D873CE", 0.34),
        (128, 204, "#FFA9BE", 0.55),
        (132, 166, "#FFEBD8", 0.9),
        (226, 230, "#FFD0D8", 0.4),
        (286, 289, "#E9A4E8", 0.3),
        (356, 359, "#B583EA", 0.25),
    ):
        outline = f"M{-outer} 0A{outer} {outer / 5} 0 0 {sweep} {outer} 0H{inner}"
        outline += f"A{inner} {inner / 5} 0 0 {1 - sweep} {-inner} 0Z"
        bands.append(path(outline, colour, opacity=opacity))
    return "".join(bands)


def _black_hole() -> str:
    bent_light = ((0.5, "#FFEBD8", 1), (0.57, "#FFA9BE", 0.85), (0.7, "#B455CE", 0.4), (1, "#7A3FC4", 0))
    return group(
        radial("lensing", 0, 0, 200, *bent_light),
        _disc_half(sweep=1),
        circle(0, 0, 200, "url(#lensing)"),
        circle(0, 0, 104, "#030108"),
        circle(0, 0, 98, "none", "#8A4A8E", 1.2),
        _disc_half(sweep=0),
    )


def _station() -> str:
    """The lighthouse, drawn about its lamp."""
    vane = path(box(92, 226, 84, 34), "#221A55", EDGE, 1) + line(
        "M30 243H176M113 226v34M134 226v34M155 226v34", EDGE, 1
    )
    return group(
        path("M-84 318L-60 296H62L88 322L58 368L34 380L6 446L-22 396L-52 376Z", SHADE, "#3B2C6B", 1.5),
        path("M62 296L88 322L58 368L34 380L6 446L22 350Z", HULL),
        mirrored(vane),
        path("M-17 34H17L36 296H-36Z", HULL, EDGE, 1.5),
        path("M-19.5 74H19.5L22.5 114H-22.5ZM-25.5 154H25.5L28.3 194H-28.3Z", "#5A4592"),
        path("M-17 34H-3L-8 296H-36Z", SHADE, opacity=0.55),
        path("".join(box(1, y, 6, 13, 3) for y in (50, 128, 208)), LAMP),
        path("M-92 284Q0 262 92 284V298Q0 322-92 298Z", HULL, EDGE, 1.5),
        lamps(-78, 290, 13, 12.5, LAMP, 5),
        path("M-34 22H34L20 38H-20ZM-26-20Q0-58 26-20Z", HULL, EDGE, 1.5),
        glow("lamp", 0, 0, 130, LAMP, 0.7),
        path(box(-18, -19, 36, 40), LAMP),
        line("M-18-19V21M-7-19V21M7-19V21M18-19V21M-34 21V9H34V21", "#6B4A62", 2),
        line("M0-40V-76", EDGE, 2),
    )


def last_lighthouse() -> str:
    dice = Random(3)
    beams = (path(f"M0-8L1000 {-spread}V{spread}L0 8Z", "url(#beam)") for spread in (95, 48))
    beam = linear("beam", (0, 0), (1000, 0), (0, LAMP, 0.26), (0.22, LAMP, 0.06), (1, LAMP, 0))
    return scene(
        linear("sky", (0, 0), (0, 900), (0, "#130A2B", 1), (0.5, "#0B0720", 1), (1, "#190C36", 1)),
        stars(dice, "#E9DCFF"),
        glow("nebula", 110, 800, 430, "#5B35B5", 0.5),
        glow("halo", 1390, 730, 400, "#8A3CC0", 0.5),
        at(1390, 740, _black_hole(), turn=-22),
        at(240, 150, beam, *beams, turn=-5),
        at(240, 150, path("M0-8L300-40V40L0 8Z", "url(#beam)"), turn=175),
        at(240, 150, _station(), turn=-5, scale=0.9),
    )
