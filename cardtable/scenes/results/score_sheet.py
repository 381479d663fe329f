"""A match round by round, as it would be kept on paper."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.host.wording import round_points, score_heading, total
from cardtable.language import say
from cardtable.model.score import Score
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import BODY, BRASS, BRIGHT_BRASS, CAPTION, GAP, HEADING, IVORY, MIST, RAISED, STRONG

_HEADINGS, _ROW = 28, 40
_NAME, _ROUND, _TOTAL = 120, 26, 62


def sheet_height(seats: int) -> float:
    return _HEADINGS + seats * _ROW + 2 * GAP


def draw_score_sheet(score: Score, names: Sequence[str], canvas: Canvas, rect: FRect) -> None:
    """A long match shows its latest rounds, under their numbers."""
    shown = range(1, len(score.rounds) + 1)[-max(1, int((rect.width - _NAME - _TOTAL) // _ROUND)) :]
    left = rect.right - _TOTAL - len(shown) * _ROUND
    xs = [left + (column + 0.5) * _ROUND for column in range(len(shown))]
    stack = Stack(rect)
    y = stack.take(_HEADINGS, 0).centery
    canvas.text(say("Round"), (left - GAP, y), CAPTION, BRASS, "midright")
    for x, number in zip(xs, shown, strict=True):
        canvas.text(str(number), (x, y), CAPTION, BRASS, "center")
    canvas.text(score_heading(score), (rect.right, y), CAPTION, BRASS, "midright", _TOTAL - GAP)
    height = stack.room / len(names)
    for seat in sorted(range(len(names)), key=score.places.__getitem__):
        row = stack.take(height, 0)
        ink = BRIGHT_BRASS if score.places[seat] == 1 else IVORY
        canvas.rule(FRect(row.topleft, (row.width, 1)), RAISED)
        canvas.text(names[seat], row.midleft, STRONG, ink, width=left - row.left - GAP)
        for x, points in zip(xs, round_points(score, seat)[-len(xs) :], strict=True):
            if points is not None:
                canvas.text("·" if points == "0" else points, (x, row.centery), BODY, MIST, "center")
        canvas.text(total(score, seat), row.midright, HEADING, ink, "midright")
