"""The two charts of the statistics."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from cardtable.model.result import Outcome
from cardtable.storage.statistics import RECENT_GAMES, Summary
from cardtable.ui.boxes import columns
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    CAPTION,
    CORAL,
    FADED,
    GAP,
    HAIRLINE,
    INK,
    IVORY,
    MINT,
    MIST,
    PAD,
    RAISED,
    SMALL,
    TIGHT,
    WIDE,
    Style,
)

_MARKS = {Outcome.WON: ("W", MINT, 1), Outcome.DRAWN: ("D", MIST, 0), Outcome.LOST: ("L", CORAL, -1)}
"""Each outcome's letter and colour, and the step that the line takes for it."""
_LETTER = Style(CAPTION.font, 11)
_LEAST_SWING = 3
"""The line's scale is never finer than this many games, so that one win does not look like a triumph."""
_BAR_HEIGHT = 10


def draw_form(outcomes: Sequence[Outcome], canvas: Canvas, rect: FRect) -> None:
    """A letter for each game, the latest last, under a line that climbs with wins and falls with losses."""
    chips = columns(rect.move_to(height=WIDE - 2).move_to(bottom=rect.bottom), [1] * RECENT_GAMES, 2)
    for chip in chips[len(outcomes) :]:
        canvas.panel(chip, RAISED, radius=TIGHT)
    for chip, outcome in zip(chips, outcomes, strict=False):
        letter, colour, _ = _MARKS[outcome]
        canvas.panel(chip, colour, radius=TIGHT, lit=True)
        canvas.text(letter, chip.center, _LETTER, INK, "center")

    plot = rect.move_to(height=rect.height - WIDE - GAP).inflate(0, -GAP)
    leads = list(accumulate((_MARKS[outcome][2] for outcome in outcomes), initial=0))
    middle, swing = (max(leads) + min(leads)) / 2, max(max(leads) - min(leads), _LEAST_SWING)
    xs = [rect.left, *(chip.centerx for chip in chips)]
    line = [
        (x, plot.centery - (lead - middle) * plot.height / swing) for x, lead in zip(xs, leads, strict=False)
    ]
    level = line[0][1]
    canvas.panel(FRect(rect.left, level, rect.width, 1), HAIRLINE)
    canvas.curve([*line, (line[-1][0], level)], BRASS, 0, fill=(*BRASS, 46))
    canvas.curve(line, BRASS)
    canvas.panel(FRect(0, 0, GAP + 1, GAP + 1).move_to(center=line[-1]), BRIGHT_BRASS)


def draw_share(label: str, summary: Summary, canvas: Canvas, rect: FRect) -> None:
    """One bar, shared between wins, draws and losses in that order."""
    name, middle, figure = columns(rect, (2, 5, 3), PAD - TIGHT)
    bar = middle.inflate(0, _BAR_HEIGHT - middle.height)
    canvas.text(label, name.midleft, SMALL, IVORY if summary.played else FADED, width=name.width)
    words = f"won {summary.won:,} of {summary.played:,}" if summary.played else "not played"
    canvas.text(words, figure.midright, SMALL, MIST if summary.played else FADED, "midright", figure.width)
    counts = {MINT: summary.won, MIST: summary.drawn, CORAL: summary.lost}
    parts = {colour: count for colour, count in counts.items() if count} or {RAISED: 1}
    for part, colour in zip(columns(bar, list(parts.values()), 2), parts, strict=True):
        canvas.panel(part, colour, radius=TIGHT - 1, lit=True)
