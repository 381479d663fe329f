"""What the tables of Makao and Face Off share: a stock beside a pile, with badges above them."""

from collections.abc import Sequence

from cardtable.games.matching import DRAW_MOVE, M
from cardtable.games.wording import R
from cardtable.model.pile import PILE, STOCK
from cardtable.scenes.table import spreads
from cardtable.scenes.table.painter import draw_count, draw_spot
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.scenes.table.table import Table
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.pill import Pill
from cardtable.ui.theme import PAD

_OFFSET = 0.72
"""From the middle of the table to each pile, in card widths."""


class MatchingTable(Table[R, M]):
    discards = PILE

    @property
    def deck_pose(self) -> Pose:
        return self.geometry.pile.moved(-_OFFSET * self.geometry.pile.width, 0)

    @property
    def pile_pose(self) -> Pose:
        return self.geometry.pile.moved(_OFFSET * self.geometry.pile.width, 0)

    @property
    def fallback_icon(self) -> str:
        return "draw"

    def badge(self) -> Pill | None:
        """The effect in force."""
        return None

    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        if kind == STOCK:
            return spreads.stack(self.deck_pose, len(sprites))
        return spreads.heap(self.pile_pose, [sprite.card for sprite in sprites])

    def draw_ground(self, canvas: Canvas) -> None:
        must_draw = self.fallback == DRAW_MOVE and not self.can_play
        draw_spot(canvas, self.deck_pose, "draw", inviting=must_draw or self.advice == DRAW_MOVE)
        draw_spot(canvas, self.pile_pose, inviting=self.accepting and bool(self.selection or self.carried))

    def draw_badges(self, canvas: Canvas) -> None:
        draw_count(canvas, self.deck_pose, "Stock", len(self.piles[STOCK]))
        draw_count(canvas, self.pile_pose, "Pile", len(self.piles[PILE]))
        if self.view.to_act is not None and (badge := self.badge()):
            x, y = self.geometry.pile.rect.midtop
            badge.draw(canvas, (x, y - PAD + 4), "midbottom")

    def tap_table(self, point: Point) -> None:
        if self.deck_pose.rect.inflate(PAD, PAD).collidepoint(point):
            self.submit(DRAW_MOVE)
        elif self.selection and self.pile_pose.rect.inflate(PAD, PAD).collidepoint(point):
            self.play_selection()
        else:
            self.select([])

    def fall_back(self) -> None:
        self.submit(self.fallback or DRAW_MOVE)
