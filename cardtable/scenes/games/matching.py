"""The table of any game with a stock beside a pile."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.games.matching import DRAW_MOVE, M
from cardtable.games.wording import R
from cardtable.language import say
from cardtable.model.pile import PILE, STOCK
from cardtable.scenes.table import spreads
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.layout import Layout
from cardtable.scenes.table.spots import draw_spot
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.ui.canvas import Canvas
from cardtable.ui.theme import PAD

_OFFSET = 0.72
"""From the middle of the table to each pile, in card widths."""


class MatchingLayout(Layout[R, M]):
    discards = PILE

    @property
    def deck_pose(self) -> Pose:
        pile = self.board.geometry.pile
        return pile.moved(-_OFFSET * pile.width, 0)

    @property
    def pile_pose(self) -> Pose:
        pile = self.board.geometry.pile
        return pile.moved(_OFFSET * pile.width, 0)

    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        if kind == STOCK:
            return spreads.stack(self.deck_pose, len(sprites))
        return spreads.heap(self.pile_pose, [sprite.card for sprite in sprites])

    def targets(self) -> dict[str, FRect]:
        return {STOCK: self.deck_pose.rect.inflate(PAD, PAD), PILE: self.pile_pose.rect.inflate(PAD, PAD)}

    def draw_ground(self, canvas: Canvas, choosing: Choosing[R, M]) -> None:
        must_draw = bool(choosing.turn.behind(DRAW_MOVE)) and not choosing.turn.plays
        draw_spot(canvas, self.deck_pose, "draw", inviting=must_draw, advised=choosing.advice == DRAW_MOVE)
        draw_spot(canvas, self.pile_pose, inviting=choosing.inviting)

    def draw_labels(self, canvas: Canvas) -> None:
        self.draw_count(canvas, self.deck_pose, say("Stock {total}", total=len(self.board.piles[STOCK])))
        self.draw_count(canvas, self.pile_pose, say("Pile {total}", total=len(self.board.piles[PILE])))
