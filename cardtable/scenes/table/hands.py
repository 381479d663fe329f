"""How the hands lie: which cards show, in what order, and what sorting and dragging do to that."""

from collections.abc import Callable, Sequence

from cardtable.model.card import CLUBS, DIAMONDS, HEARTS, SPADES, is_known, rank_of, suit_of
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.table import spreads
from cardtable.scenes.table.board import AnyBoard, holding
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.sprite import Placement, Sprite

_ALTERNATING_COLOURS = (CLUBS, DIAMONDS, SPADES, HEARTS)


class Hands:
    def __init__(
        self, board: AnyBoard, strength: Callable[[int], int], order: HandOrder, preferences: Preferences
    ) -> None:
        self._board, self._strength, self._order, self._preferences = board, strength, order, preferences

    @property
    def arranged(self) -> bool:
        """Whether the near hand was dragged into an order of its own, which suspends auto-sort."""
        return self._order.is_arranged(self._board.near)

    def restore(self) -> None:
        """Puts a hand that has just been turned up as its owner last held it. New cards join on the right."""
        hand = self._board.hand
        held = holding(hand, self._order.of(self._board.near))
        hand[:] = held + [sprite for sprite in hand if sprite not in held]

    def place(self, seat: int, sprites: list[Sprite]) -> list[Placement]:
        """Also puts `sprites` in the order shown."""
        board, settings = self._board, self._preferences.settings
        own, room = seat == board.view.seat, board.geometry.seats[seat].hand
        if own and board.hand_spots:
            sprites.sort(key=board.hand_spots.index)
            spots = spreads.held(room, len(board.hand_spots))
            return [Placement(spots[board.hand_spots.index(sprite)], face_up=True) for sprite in sprites]
        close = board.geometry.is_close(seat)
        face_up = own or board.all_up or ((settings.card_memory or board.recalls) and not close)
        if face_up and not (own and (self.arranged or not settings.auto_sort)):
            self._sort(sprites)
        if own:
            self._order.remember(seat, [sprite.card for sprite in sprites])
        if close:
            poses = spreads.held(room, len(sprites))
        elif face_up and any(is_known(sprite.card) for sprite in sprites):
            poses = spreads.shown(room, len(sprites))
        else:
            poses = spreads.fan(room, len(sprites))
        return [Placement(pose, face_up) for pose in poses]

    def sort(self, **settings: object) -> None:
        """Sorts the near hand, after changing any of the sort settings."""
        if settings:
            self._preferences.change(**settings)
        if hand := self._board.hand:
            self._sort(hand)
            self._changed(arranged=False)

    def reverse_sort(self) -> None:
        self.sort(sort_descending=not self._preferences.settings.sort_descending)

    def reorder(self, moving: Sequence[Sprite], index: int) -> None:
        """Moves cards of the near hand so that the first of them comes to lie at `index`."""
        hand = self._board.hand
        order = [sprite for sprite in hand if sprite not in moving]
        order[index:index] = moving
        if order != hand:
            hand[:] = order
            self._changed(arranged=True)

    def _changed(self, *, arranged: bool) -> None:
        board, order = self._board, iter(self._board.hand)
        board.hand_spots = [next(order) if sprite in board.hand else sprite for sprite in board.hand_spots]
        self._order.change(board.near, [sprite.card for sprite in board.hand], arranged=arranged)

    def _sort(self, sprites: list[Sprite]) -> None:
        settings, strength = self._preferences.settings, self._strength

        def key(sprite: Sprite) -> tuple[int, int]:
            rank, suit = strength(rank_of(sprite.card)), _ALTERNATING_COLOURS.index(suit_of(sprite.card))
            return (rank, suit) if settings.sort_by == "rank" else (suit, rank)

        known = sorted(
            (each for each in sprites if is_known(each.card)), key=key, reverse=settings.sort_descending
        )
        sprites[:] = [each for each in sprites if not is_known(each.card)] + known
