"""Words that pop up at a seat for a moment: "Skipped!", "Macao!"."""

from cardtable.games.wording import Remark
from cardtable.scenes.table.geometry import PLATE_HEIGHT, Geometry
from cardtable.ui.canvas import Canvas
from cardtable.ui.pill import Pill
from cardtable.ui.theme import BRASS, HEADING, INK, IVORY
from cardtable.ui.tween import Tween, ease_out

_SECONDS = 1.4
_SPACING = 40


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
            rise = _SPACING * later + (14 if still else 14 * ease_out(min(1, age.progress * 5)))
            x, y = geometry.seats[seat].plate
            y = y - PLATE_HEIGHT - rise if seat == geometry.near else y + PLATE_HEIGHT + rise
            Pill(remark.shout, remark.icon, HEADING, IVORY, INK, BRASS).draw(canvas, (x, y))
