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
from cardtable.scenes.table.geometry import Geometry
from cardtable.scenes.table.rim import Proportions
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.ui.canvas import Canvas, Point

ROW, PILE_COUNT = "row", "pile count"
"""The targets that are not piles: the cards in front of the near seat, and the label under the pile."""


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
        proportions = self.proportions.opened() if self.board.open_hands else self.proportions
        return Geometry(area, len(self.board.seats), near, proportions)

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
