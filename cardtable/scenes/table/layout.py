"""What a game's scene says about the look of its table: where the piles lie, and what is written by them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from pygame import FRect

from cardtable.games.wording import Badge, R
from cardtable.language import say_count
from cardtable.model.events import Event
from cardtable.model.pile import hand_name
from cardtable.model.rules import S
from cardtable.scenes.table.board import Board
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.geometry import Armchair, Geometry
from cardtable.scenes.table.rim import Proportions
from cardtable.scenes.table.spots import count_room
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.scenes.table.tags import Tag
from cardtable.scenes.table.television import Television
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.theme import CAPTION, HAIRLINE, IVORY, OLD_BRASS

ROW, PILE_COUNT = "row", "pile count"
"""The targets that are not piles: the cards in front of the near seat, and the label under the pile."""
_COUNT_FILL = (16, 14, 18, 225)


class Browsable(NamedTuple):
    """Cards that may be looked through."""

    title: str
    caption: str
    pile: str
    reach: FRect
    """Where a tap opens them."""


class Layout(ABC, Generic[R, S]):
    proportions = Proportions()
    discards: str | None = None
    """The pile of cards that have left play, for the card memory."""

    def __init__(self, board: Board[R, S]) -> None:
        self.floor = math.inf
        """The top of the prompt. Counts keep above it when it grows."""
        self.board = board

    @property
    def deck_pose(self) -> Pose:
        """Where the cards are dealt from."""
        return self.board.geometry.pile

    def geometry_for(self, area: FRect, near: int) -> Geometry:
        seats = self.board.seats
        if self.board.open_hands:
            return Armchair(area, len(seats), near, self.proportions.opened())
        kind = Armchair if any(seat.player.at_screen for seat in seats) else Television
        return kind(area, len(seats), near, self.proportions)

    @abstractmethod
    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        """Where the cards of a pile other than a hand lie."""

    @abstractmethod
    def targets(self) -> dict[str, FRect]:
        """What can be tapped besides the player's own cards, by name. The first wins where two overlap."""

    def target_at(self, point: Point) -> str | None:
        return next((name for name, rect in self.targets().items() if rect.collidepoint(point)), None)

    @abstractmethod
    def draw_ground(self, canvas: Canvas, choosing: Choosing[R, S]) -> None:
        """What is marked on the cloth, under the cards."""

    @abstractmethod
    def draw_labels(self, canvas: Canvas) -> None:
        """Counts and totals, over the cards that are at rest."""

    def draw_count(self, canvas: Canvas, pose: Pose, words: str, icon: str = "") -> None:
        """The label under a pile. Its icon invites a tap, so a television has none."""
        geometry = self.board.geometry
        icon, room = (
            icon if self.board.browsing and not geometry.television else "",
            count_room(geometry, pose),
        )
        tag = Tag(
            words, icon, _COUNT_FILL, IVORY, OLD_BRASS if icon else HAIRLINE, geometry.lettered(CAPTION)
        )
        room.bottom = min(room.bottom, self.floor)
        tag.draw(canvas, tag.rect(canvas, room.height, room.width).move_to(center=room.center))

    def browsable(self) -> list[Browsable]:
        return []

    def holding(self, seat: int) -> Badge:
        """What a seat's plate says that it has."""
        count = len(self.board.piles[hand_name(seat)])
        return Badge(say_count("{count} card", "{count} cards", count), short=str(count))

    def settled(self) -> None:
        """The sprites now agree with a new view."""

    def watch(self, event: Event) -> float:
        """An event is being shown. Returns how long it must stay, if the layout has something to add."""
        return 0


AnyLayout = Layout[Any, Any]
