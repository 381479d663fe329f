"""Many cards moved as a person would move them: squared up, carried as one, and spread in a ribbon."""

from collections.abc import Sequence

from cardtable.scenes.table.sprite import FLIGHT, Sprite
from cardtable.ui.canvas import Canvas
from cardtable.ui.tween import Tween, ease_in_out

_SQUARE_UP, _SPREAD = 0.14, 0.5
_CARDS_TO_AN_EDGE, _MOST_EDGES, _EDGE_RISE = 5, 3, 0.012


class Bundle:
    seconds = _SQUARE_UP + FLIGHT + _SPREAD

    def __init__(self, sprites: Sequence[Sprite], target: Sequence[Sprite]) -> None:
        """`target` is the pile that they have joined, which may yet be sorted."""
        self._target, self._carried = target, set(sprites)
        on_show = [sprite for sprite in sprites if not sprite.placement.buried] or sprites[-1:]
        self._loose = [(sprite.face, sprite.pose) for sprite in on_show]
        self._squaring = Tween(_SQUARE_UP)
        self._flight = Tween(FLIGHT, _SQUARE_UP)
        self._spread = Tween(_SPREAD, _SQUARE_UP + FLIGHT)
        for sprite in sprites:
            sprite.stow(self.seconds)

    @property
    def done(self) -> bool:
        return not any(sprite.waiting for sprite in self._carried)

    def advance(self, seconds: float) -> None:
        for tween in (self._squaring, self._flight, self._spread):
            tween.advance(seconds)
        if not self._spread.waiting:
            for row in self._rows():
                for sprite in row[: int(self._reach(row)) + 1]:
                    sprite.arrive()

    def draw(self, canvas: Canvas, back: str) -> None:
        face, start = self._loose[-1]
        if not self._squaring.done:
            for card, pose in self._loose:
                x, y, *_ = pose.towards(start, ease_in_out(self._squaring.progress))
                canvas.card(card, (x, y), pose.height, pose.angle, back=back)
            return
        for row in self._rows():
            reach = self._reach(row)
            laid, following = (
                row[int(reach)].placement.pose,
                row[min(int(reach) + 1, len(row) - 1)].placement.pose,
            )
            pose = start.towards(laid.towards(following, reach % 1), ease_in_out(self._flight.progress))
            # It turns over on the way, to show the card that will be laid last.
            turn = 1 if face == row[-1].face else min(1, max(0, 2 * self._flight.progress - 0.5))
            image_height = row[-1].placement.pose.height if turn >= 0.5 else start.height
            zoom = pose.height / image_height
            stretch = zoom * abs(1 - 2 * turn), zoom
            card = row[-1].face if turn >= 0.5 else face
            for edge in reversed(range(min(_MOST_EDGES, int(len(row) - reach) // _CARDS_TO_AN_EDGE) + 1)):
                drop = edge * pose.height * _EDGE_RISE
                canvas.card(card, (pose.x - drop, pose.y + drop), image_height, stretch=stretch, back=back)

    def _reach(self, row: Sequence[Sprite]) -> float:
        """How far along its row a packet is, in cards."""
        return ease_in_out(self._spread.progress) * (len(row) - 1)

    def _rows(self) -> list[list[Sprite]]:
        """A hand that is held in two rows gets a packet for each."""
        rows: list[list[Sprite]] = []
        for sprite in filter(self._carried.__contains__, self._target):
            pose = sprite.placement.pose
            if not rows or pose.y > rows[-1][-1].placement.pose.y + pose.height / 3:
                rows.append([])
            rows[-1].append(sprite)
        return rows
