"""Moving cards between the hand and a row on the table. It happens on the screen alone, until Ready."""

from collections.abc import Sequence

from cardtable.games.turn import Arranging
from cardtable.model.card import Card
from cardtable.model.move import Move
from cardtable.model.pile import hand_name
from cardtable.scenes.table.board import AnyBoard, holding
from cardtable.scenes.table.choosing import AnyChoosing
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.canvas import Point


class Tray:
    def __init__(self, board: AnyBoard, choosing: AnyChoosing, arranging: Arranging) -> None:
        self._board, self._choosing, self._arranging = board, choosing, arranging
        self.cards = board.piles[arranging.pile]

    @property
    def complete(self) -> bool:
        return len(self.cards) == self._arranging.size

    def tap(self, sprite: Sprite) -> None:
        selection = self._choosing.selection
        if selection and selection[0].pile != sprite.pile:
            self._swap(selection[0], sprite)
        elif not self._lay_or_lift(sprite):
            self._choosing.select([] if sprite in selection else [sprite])

    def drop(self, sprite: Sprite, point: Point) -> None:
        geometry = self._board.geometry
        others, zone = self.cards, geometry.seats[geometry.near].row.rect.inflate(geometry.unit * 1.6, 20)
        if sprite in self.cards:
            others, zone = self._board.hand, geometry.hand
        if zone.collidepoint(point) and not self._lay_or_lift(sprite):
            self._swap(sprite, min(others, key=lambda other: abs(other.pose.x - point[0])))

    def ready(self) -> None:
        self._choosing.submit(Move(self._arranging.verb, tuple(sprite.card for sprite in self.cards)))

    def _lay_or_lift(self, sprite: Sprite) -> bool:
        """Moves a card between the hand and the row without a swap, where the rules leave room to."""
        laid = sprite in self.cards
        if self._arranging.swap or (not laid and self.complete):
            return False
        self._move(sprite, hand_name(self._board.near) if laid else self._arranging.pile)
        self._choosing.decision += 1
        return True

    def _swap(self, first: Sprite, second: Sprite) -> None:
        laid, held = (first, second) if first in self.cards else (second, first)
        slot, piles = laid.slot, (held.pile, laid.pile)
        self._move(laid, piles[0])
        self._move(held, piles[1])
        held.slot = slot
        if laid not in (spots := self._board.hand_spots):
            spots[spots.index(held)] = laid

    def _move(self, sprite: Sprite, pile: str) -> None:
        board = self._board
        board.hand_spots = board.hand_spots or board.hand[:]
        board.relocate(sprite, pile)
        sprite.launch(0)
        self._choosing.hovered = None
        self._choosing.select([])


def changing_place(hand: Sequence[Sprite], row: Sequence[Sprite], wanted: Sequence[Card]) -> list[Sprite]:
    """The cards that must go up or come down for the row to be `wanted`."""
    chosen = holding([*row, *hand], wanted)
    return [each for each in hand if each in chosen] + [each for each in row if each not in chosen]
