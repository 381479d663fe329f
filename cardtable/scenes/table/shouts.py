"""Words that pop up at a seat for a moment: "Skipped!", "Macao!"."""

from cardtable.games.wording import Remark
from cardtable.scenes.table.geometry import PLATE_HEIGHT, Geometry
from cardtable.ui.canvas import Canvas
from cardtable.ui.pill import Pill
from cardtable.ui.theme import BRASS, BRIGHT_BRASS, HEADING, PANEL
from cardtable.ui.tween import Tween, ease_out

_SECONDS = 1.4
_RISE, _SPACING = 8, 38


class Shouts:
    def __init__(self) -> None:
        self._shouts: list[tuple[int, Remark, Tween]] = []

    def add(self, seat: int, remark: Remark) -> None:
        self._shouts = [*self._shouts[-2:], (seat, remark, Tween(_SECONDS))]

    def clear(self) -> None:
        self._shouts.clear()

    def update(self, seconds: float) -> bool:
        showing = [age.advance(seconds) for *_, age in self._shouts]
        self._shouts = [shout for shout in self._shouts if not shout[2].done]
        return any(showing)

    def draw(self, canvas: Canvas, geometry: Geometry, *, still: bool) -> None:
        for number, (seat, remark, age) in enumerate(self._shouts):
            later = sum(other == seat for other, *_ in self._shouts[number + 1 :])
            rise = _RISE * (1 if still else ease_out(min(1, age.progress * 5)))
            # Over the seat's own hand, where it hides no pile and no badge.
            x, y = geometry.seats[seat].plate
            y -= PLATE_HEIGHT + rise + (-later if seat != geometry.near else later) * _SPACING
            Pill(remark.shout, remark.icon, HEADING, PANEL, BRIGHT_BRASS, BRASS).draw(canvas, (x, y))
