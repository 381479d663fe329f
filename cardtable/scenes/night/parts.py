"""What the night's screens share: their panels, and a member's face in its ring of colour."""

from pygame import FRect

from cardtable.model.party import Member
from cardtable.model.portraits import COLOURS
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BRASS, OLD_BRASS, PANEL, Colour, Style
from cardtable.ui.widgets import Drawing


def bold(size: float) -> Style:
    return Style("sans-bold", round(size))


def serif(size: float) -> Style:
    return Style("serif-bold", round(size))


def colour_of(member: Member) -> Colour:
    return COLOURS.get(member.player.colour, BRASS)


def sheet(rect: FRect) -> Drawing:
    return Drawing(rect, lambda canvas, place: canvas.sheet(place, PANEL, OLD_BRASS, 14, shadow=16))


def draw_face(
    canvas: Canvas, member: Member, centre: tuple[float, float], size: float, *, dim: bool = False
) -> None:
    disc, ring = FRect(0, 0, size, size).move_to(center=centre), max(2, size * 0.05)
    canvas.panel(disc, colour_of(member), radius=size / 2)
    draw_portrait(portrait_of(member.player), canvas, disc.inflate(-2 * ring, -2 * ring))
    if dim:
        canvas.panel(disc.inflate(1, 1), (*PANEL, 165), radius=size / 2)
