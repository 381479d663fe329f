"""How the review shows its verdict on a move: a word and a badge."""

from typing import NamedTuple

from pygame import FRect

from cardtable.ai.coach.review import Grade
from cardtable.language import say
from cardtable.scenes.table.prompt import Tone
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import BRASS, CORAL, INK, IVORY, MINT, MIST, Colour, Style


class Mark(NamedTuple):
    label: str
    sign: str
    colour: Colour
    tone: Tone
    icon: str


MARKS: dict[Grade, Mark] = {
    "great": Mark(say("Great move"), "!", MINT, Tone.ADVISING, "star"),
    "best": Mark(say("Good move"), "", IVORY, Tone.ADVISING, "check"),
    "close": Mark(say("Close call"), "", IVORY, Tone.QUIET, "check"),
    "slip": Mark(say("Inaccuracy"), "?!", MIST, Tone.ASKING, "info"),
    "mistake": Mark(say("Mistake"), "?", BRASS, Tone.CORRECTING, "warning"),
    "blunder": Mark(say("Blunder"), "??", CORAL, Tone.CORRECTING, "warning"),
}


def draw_badge(canvas: Canvas, grade: Grade, centre: Point, size: float = 20) -> None:
    mark = MARKS[grade]
    canvas.panel(FRect(0, 0, size, size).move_to(center=centre), mark.colour, INK, size / 2)
    canvas.text(mark.sign, centre, Style("sans-bold", size * 0.62), INK, "center")


def points_lost(cost: float) -> str:
    return f"(−{max(100 * cost, 1):.0f})"
