"""The club's sign: a brass frame of lamps between two stepped wings."""

from pygame import FRect

from cardtable.scenes.parts.ornament import lozenge, stepped
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, GAP, INK, IVORY, MARQUEE, OLD_BRASS, PAD, WINE, Style, mix

TITLE = "CARD TABLE"

_SIGN_SHAPE = 4.7
_LAMPS_ACROSS, _LAMPS_DOWN = 23, 4
_WING = (0.42, 0.72, 1.0, 0.72, 0.42)
"""The length of each bar, as a share of the longest."""


def draw_marquee(canvas: Canvas, rect: FRect) -> None:
    sign = rect.move_to(width=rect.height * _SIGN_SHAPE).move_to(center=rect.center)
    band = sign.height * 0.17
    canvas.halo(sign, (*BRASS, 60), blur=PAD + GAP)
    _draw_wing(canvas, sign.midleft, rect.left, sign.height, ("spade", "heart"))
    _draw_wing(canvas, sign.midright, rect.right, sign.height, ("club", "diamond"))
    canvas.curve(stepped(sign, band / 2), BRASS, 2, fill=mix(INK, WINE, 0.15))
    face = sign.inflate(-2 * band, -2 * band)
    canvas.panel(face, WINE, BRASS, radius=2, lit=True)
    for lamp in _lamps(sign.inflate(-band, -band), band * 1.2):
        bulb = FRect(0, 0, band * 0.38, band * 0.38).move_to(center=lamp)
        canvas.halo(bulb.inflate(3, 3), (*BRIGHT_BRASS, 190), blur=5, radius=bulb.width)
        canvas.panel(bulb, IVORY, radius=bulb.width)
    style = Style(MARQUEE.font, sign.height * 0.52)
    canvas.text(TITLE, (sign.centerx + 1.5, sign.centery + 2.5), style, INK, "center")
    canvas.text(TITLE, sign.center, style, BRIGHT_BRASS, "center")


def _lamps(track: FRect, inset: float) -> list[Point]:
    across = (track.width - 2 * inset) / (_LAMPS_ACROSS - 1)
    down = (track.height - 1.6 * inset) / (_LAMPS_DOWN - 1)
    xs = [track.left + inset + number * across for number in range(_LAMPS_ACROSS)]
    ys = [track.top + 0.8 * inset + number * down for number in range(_LAMPS_DOWN)]
    return [(x, y) for x in xs for y in (track.top, track.bottom)] + [
        (x, y) for y in ys for x in (track.left, track.right)
    ]


def _draw_wing(canvas: Canvas, root: Point, tip: float, height: float, suits: tuple[str, str]) -> None:
    reach = tip - root[0]
    for number, share in enumerate(_WING):
        y = root[1] + (number - len(_WING) // 2) * height * 0.11
        end = root[0] + reach * share
        colour = mix(OLD_BRASS, BRASS, share)
        canvas.rule(FRect(min(root[0], end), y - 1, abs(end - root[0]), 2), colour)
        lozenge(canvas, (end, y), 2 + 3 * share, colour)
    for suit, side in zip(suits, (-1, 1), strict=True):
        x = root[0] + height * (0.24 if reach > 0 else -0.24)
        canvas.icon(suit, (x, root[1] + side * height * 0.37), height * 0.18, BRASS)
