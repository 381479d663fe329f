"""The charts of the statistics."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from pygame import FRect

from cardtable.language import say, say_count, say_in
from cardtable.model.regulars import REGULARS
from cardtable.model.result import Outcome
from cardtable.modes.ratings import Rating
from cardtable.scenes.parts.figures import whole
from cardtable.scenes.parts.portrait import draw_portrait
from cardtable.storage.statistics import RECENT_GAMES, Summary
from cardtable.ui.boxes import centred_row, columns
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

_MARKS = {
    Outcome.WON: (say_in("initial of won", "W"), MINT, 1),
    Outcome.DRAWN: (say_in("initial of drawn", "D"), MIST, 0),
    Outcome.LOST: (say_in("initial of lost", "L"), CORAL, -1),
}
"""Each outcome's letter and colour, and the step that the line takes for it."""
_LETTER = Style(CAPTION.font, 11)
_LEAST_SWING = 3
"""The line's scale is never finer than this many games, so that one win does not look like a triumph."""
_BAR_HEIGHT = 10
_AXIS = Style(SMALL.font, 13)
_FACE, _MOST_POINTS, _LEAST_SPAN = 24, 200, 200
_SCALE_ROOM, _CAPTION_ROOM = 28, 20


def draw_form(outcomes: Sequence[Outcome], canvas: Canvas, rect: FRect) -> None:
    """A letter for each game, the latest last, under a line that climbs with wins and falls with losses."""
    inner = FRect(rect.left + _SCALE_ROOM, rect.top, rect.width - _SCALE_ROOM, rect.height - _CAPTION_ROOM)
    canvas.text(say("Wins minus losses"), inner.topleft, _AXIS, MIST, "topleft", inner.width)
    span = say_count("The latest game", "The latest {count} games, oldest first", len(outcomes))
    canvas.text(span, (inner.left, rect.bottom - WIDE / 2), _AXIS, MIST, width=inner.width)
    chips = columns(
        inner.move_to(height=WIDE - 2).move_to(bottom=inner.bottom - TIGHT), [1] * RECENT_GAMES, 2
    )
    for chip in chips[len(outcomes) :]:
        canvas.panel(chip, RAISED, radius=TIGHT)
    for chip, outcome in zip(chips, outcomes, strict=False):
        letter, colour, _ = _MARKS[outcome]
        canvas.panel(chip, colour, radius=TIGHT, lit=True)
        canvas.text(letter, chip.center, _LETTER, INK, "center")
    top = inner.top + _CAPTION_ROOM + TIGHT
    plot = FRect(inner.left, top, inner.width, chips[0].top - GAP - TIGHT - top)
    leads = list(accumulate((_MARKS[outcome][2] for outcome in outcomes), initial=0))
    _draw_line(canvas, plot, [plot.left, *(chip.centerx for chip in chips)], leads)


def _draw_line(canvas: Canvas, plot: FRect, xs: Sequence[float], leads: Sequence[int]) -> None:
    low = min(leads)
    high = max(*leads, low + _LEAST_SWING)

    def height_of(lead: int) -> float:
        return plot.bottom - (lead - low) * plot.height / (high - low)

    level = height_of(0)
    for mark in sorted({low, 0, high}):
        y = height_of(mark)
        canvas.panel(FRect(plot.left, y, plot.width, 1), HAIRLINE)
        if mark == 0 or abs(y - level) >= canvas.line_height(_AXIS) - TIGHT:
            figure = f"{mark:+}".replace("-", "−") if mark else "0"
            canvas.text(figure, (plot.left - TIGHT - 2, y), _AXIS, MIST, "midright")
    line = [(x, height_of(lead)) for x, lead in zip(xs, leads, strict=False)]
    canvas.curve([*line, (line[-1][0], level)], BRASS, 0, fill=(*BRASS, 46))
    canvas.curve(line, BRASS)
    canvas.panel(FRect(0, 0, GAP + 1, GAP + 1).move_to(center=line[-1]), BRIGHT_BRASS)


def draw_rating(history: Sequence[Rating], others: Mapping[str, int], canvas: Canvas, rect: FRect) -> None:
    """The rating game by game, among a line for each regular who is near it."""
    values = [each.value for each in (Rating(), *history)][-_MOST_POINTS - 1 :]
    margin = max(_LEAST_SPAN - (max(values) - min(values)), _LEAST_SPAN / 2) / 2
    low, high = min(values) - margin, max(values) + margin
    near = sorted((others[who], who) for who in REGULARS if low <= others.get(who, 0) <= high)
    plot = FRect(rect.left + 2 * _CAPTION_ROOM, rect.top + GAP, 0, rect.height - _CAPTION_ROOM - PAD)
    plot.width = rect.right - plot.left - 3 * _FACE - GAP

    def height_of(value: float) -> float:
        return plot.bottom - (value - low) * plot.height / (high - low)

    step = 100 * round((high - low) / 500 + 0.5)
    for mark in range(-(-int(low) // step) * step, int(high) + 1, step):
        canvas.text(str(mark), (plot.left - TIGHT - 2, height_of(mark)), _AXIS, MIST, "midright")
    # The faces stand in three files, so that those of like strength do not cover each other.
    faces = {
        who: FRect(plot.right + GAP + number % 3 * _FACE, height_of(rating) - _FACE / 2, _FACE, _FACE)
        for number, (rating, who) in enumerate(near)
    }
    for face in faces.values():
        canvas.panel(FRect(plot.left, face.centery, face.left - plot.left, 1), HAIRLINE)
    for who, face in faces.items():
        draw_portrait(who, canvas, face)
    line = [
        (plot.left + plot.width * at / (len(values) - 1), height_of(each)) for at, each in enumerate(values)
    ]
    canvas.curve([*line, plot.bottomright, plot.bottomleft], BRASS, 0, fill=(*BRASS, 36))
    canvas.curve(line, BRASS)
    canvas.panel(FRect(0, 0, GAP + 1, GAP + 1).move_to(center=line[-1]), BRIGHT_BRASS)
    span = say_count(
        "{count} rated game: alone against computers, without help",
        "{count} rated games: alone against computers, without help",
        len(values) - 1,
    )
    canvas.text(span, (plot.left, rect.bottom - WIDE / 2), _AXIS, MIST, width=plot.width)


def draw_key(canvas: Canvas, rect: FRect) -> None:
    """What the colours of the bars mean."""
    words = {MINT: say_in("games", "Won"), MIST: say_in("games", "Drawn"), CORAL: say_in("games", "Lost")}
    widths = [canvas.text_width(word, _AXIS) + PAD for word in words.values()]
    for cell, (colour, word) in zip(centred_row(rect, widths, PAD), words.items(), strict=True):
        swatch = FRect(0, 0, _BAR_HEIGHT, _BAR_HEIGHT).move_to(midleft=cell.midleft)
        canvas.panel(swatch, colour, radius=TIGHT - 1)
        canvas.text(word, (cell.left + PAD, cell.centery), _AXIS, MIST)


def draw_share(label: str, summary: Summary, canvas: Canvas, rect: FRect) -> None:
    """One bar, shared between wins, draws and losses in that order."""
    name, middle, figure = columns(rect, (2.4, 4, 3.6), PAD - TIGHT)
    canvas.text(label, name.midleft, SMALL, IVORY if summary.played else FADED, width=name.width)
    score = say("won {won} of {played}", won=whole(summary.won), played=whole(summary.played))
    words = score if summary.played else say("not played")
    canvas.text(words, figure.midright, SMALL, MIST if summary.played else FADED, "midright", figure.width)
    draw_bar(summary.won, summary.drawn, summary.lost, canvas, middle)


def draw_bar(won: int, drawn: int, lost: int, canvas: Canvas, rect: FRect) -> None:
    bar, counts = rect.inflate(0, _BAR_HEIGHT - rect.height), {MINT: won, MIST: drawn, CORAL: lost}
    parts = {colour: count for colour, count in counts.items() if count} or {RAISED: 1}
    for part, colour in zip(columns(bar, list(parts.values()), 2), parts, strict=True):
        canvas.panel(part, colour, radius=TIGHT - 1, lit=True)
