"""The rows of the results: each seat's place in this game, and its score in the match."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.games.wording import ordinal
from cardtable.host.update import Update
from cardtable.host.wording import losers_title, round_points, score_heading, total
from cardtable.language import say, say_in
from cardtable.model.result import Outcome
from cardtable.model.score import Score
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import (
    BRASS,
    BRIGHT_BRASS,
    HEADING,
    INK,
    IVORY,
    LEAD,
    MIST,
    PAD,
    RAISED,
    SMALL,
    STRONG,
    TIGHT,
    WINE,
)
from cardtable.ui.widgets import Drawing, Label, Widget


def standings(
    headings: FRect, rows: FRect, caption: str, ending: Update, score: Score | None
) -> Iterable[Widget]:
    assert ending.result, "only a finished game has places"
    places, stack = ending.result.places, Stack(rows)
    yield Label(headings.inflate(-2 * PAD, 0), caption, STRONG, BRASS)
    if score:
        yield Label(headings.inflate(-2 * PAD, 0), score_heading(score), STRONG, BRASS, "right")
    for seat in sorted(range(len(places)), key=places.__getitem__):
        row = stack.take(rows.height / len(places) - TIGHT, TIGHT)
        yield Drawing(row, partial(_draw_row, ending, score, seat))


def fate(ending: Update, seat: int) -> str:
    assert ending.result
    occupant = ending.seats[seat]
    if occupant.conceded:
        return say_in("a player’s result", "conceded")
    if occupant.outcome is Outcome.DRAWN:
        return say_in("a player’s result", "drawn") if ending.view.result else say("unfinished")
    if occupant.outcome is Outcome.LOST:
        # Second of six scores well, and its place says enough.
        last = ending.result.places[seat] == max(ending.result.places)
        return say_in("a player’s result", "lost") if last else ""
    return say_in("a player’s result", "won") if seat == ending.result.winner else say("safe")


def _draw_row(ending: Update, score: Score | None, seat: int, canvas: Canvas, rect: FRect) -> None:
    assert ending.result
    occupant, y = ending.seats[seat], rect.centery
    won, titled = seat == ending.result.winner, score is not None and seat == score.titled
    ink, soft_ink = (INK, INK) if won else (IVORY, IVORY if titled else MIST)
    canvas.panel(rect, BRIGHT_BRASS if won else WINE if titled else RAISED, lit=won)
    place = "=" if occupant.outcome is Outcome.DRAWN else ordinal(ending.result.places[seat])
    canvas.text(place, (rect.left + 34, y), HEADING, ink, "center", width=52)
    picture = FRect(0, 0, 44, min(44, rect.height - TIGHT)).move_to(center=(rect.left + 84, y))
    draw_portrait(portrait_of(occupant.player), canvas, picture)
    canvas.text(occupant.player.name, (picture.right + TIGHT + 2, y), LEAD, ink, width=190)
    note, right = fate(ending, seat), rect.right - (104 if score else PAD)
    if score and titled and not occupant.conceded:
        canvas.text(losers_title(score), (right, y), STRONG, BRIGHT_BRASS, "midright", width=165)
    else:
        canvas.text(note, (right, y), SMALL, soft_ink, "midright", width=165)
    if score:
        if (gained := round_points(score, seat)[-1] or "0") != "0" and len(score.rounds) > 1:
            canvas.text(
                f"+{gained}" if gained.isdecimal() else gained,
                (rect.right - 58, y),
                STRONG,
                soft_ink,
                "midright",
            )
        canvas.text(total(score, seat), (rect.right - PAD, y), HEADING, ink, "midright")
