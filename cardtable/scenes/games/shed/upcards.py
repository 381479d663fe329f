"""Choosing upcards: at set-up, where it happens on the screen alone until Ready, and to go with the pile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from cardtable.games.shed.moves import UP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.language import say
from cardtable.model.card import UNSEEN, Card, card_label, card_text
from cardtable.model.move import Move
from cardtable.model.pile import hand_name
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.board import Board, holding
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.question import Asking, MoveQuestion, Tile
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.boxes import centred_row
from cardtable.ui.canvas import Canvas, Point
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import BRASS, CONTROL, GAP, HEADING, PAD
from cardtable.ui.widgets import Label, Widget

_CARD_HEIGHT = 116


class SettingUp:
    def __init__(self, board: Board[ShedRules, ShedState], choosing: Choosing[ShedRules, ShedState]) -> None:
        self._board, self._choosing = board, choosing

    @property
    def ups(self) -> list[Sprite]:
        return self._board.piles[f"{UP}{self._board.near}"]

    @property
    def complete(self) -> bool:
        return len(self.ups) == 3

    def tap(self, sprite: Sprite) -> None:
        selection = self._choosing.selection
        if selection and selection[0].pile != sprite.pile:
            self._swap(selection[0], sprite)
        elif not self._lay_or_lift(sprite):
            self._choosing.select([] if sprite in selection else [sprite])

    def drop(self, sprite: Sprite, point: Point) -> None:
        geometry = self._board.geometry
        others, zone = self.ups, geometry.seats[geometry.near].row.rect.inflate(geometry.unit * 1.6, 20)
        if sprite in self.ups:
            others, zone = self._board.hand, geometry.hand
        if zone.collidepoint(point) and not self._lay_or_lift(sprite):
            self._swap(sprite, min(others, key=lambda other: abs(other.pose.x - point[0])))

    def ready(self) -> None:
        self._choosing.submit(Move(UP, tuple(sprite.card for sprite in self.ups)))

    def _lay_or_lift(self, sprite: Sprite) -> bool:
        """Moves a card between the hand and the upcards without a swap, where the rules leave room to."""
        laid, near = sprite in self.ups, self._board.near
        if self._board.rules.swap_upcards or (not laid and self.complete):
            return False
        self._move(sprite, hand_name(near) if laid else f"{UP}{near}")
        self._choosing.decision += 1
        return True

    def _swap(self, first: Sprite, second: Sprite) -> None:
        up, held = (first, second) if first in self.ups else (second, first)
        slot, piles = up.slot, (held.pile, up.pile)
        self._move(up, piles[0])
        self._move(held, piles[1])
        held.slot = slot
        if up not in (spots := self._board.hand_spots):
            spots[spots.index(held)] = up

    def _move(self, sprite: Sprite, pile: str) -> None:
        board = self._board
        board.hand_spots = board.hand_spots or board.hand[:]
        board.relocate(sprite, pile)
        sprite.launch(0)
        self._choosing.hovered = None
        self._choosing.select([])


def changing_place(hand: Sequence[Sprite], ups: Sequence[Sprite], wanted: Sequence[Card]) -> list[Sprite]:
    """The cards that must go up or come down for the upcards to be `wanted`."""
    chosen = holding([*ups, *hand], wanted)
    return [each for each in hand if each in chosen] + [each for each in ups if each not in chosen]


@dataclass(eq=False)
class _CardTile(Tile):
    card: Card = UNSEEN

    def draw(self, canvas: Canvas) -> None:
        if self.hovered:
            canvas.halo(self.rect.inflate(6, 6), (*BRASS, 220), blur=8)
        canvas.card(self.card, self.rect.center, self.rect.height)
        self.draw_advice(canvas)


class UpcardPicker(MoveQuestion):
    def __init__(self, stage: Stage, asking: Asking, pickups: Sequence[Move]) -> None:
        super().__init__(stage, asking)
        self.pickups = pickups
        self.layer.focus = self._name(max(pickups, key=lambda move: move == self.advice))

    @staticmethod
    def _name(pickup: Move) -> str:
        return f"with {card_text(pickup.cards[0])}"

    def build(self) -> Iterable[Widget]:
        panel, stack = self.frame(420, 30 + _CARD_HEIGHT + CONTROL + GAP + PAD)
        yield panel
        yield Label(stack.take(30), say("Which upcard goes with the pile?"), HEADING, align="center")
        cells = centred_row(stack.take(_CARD_HEIGHT, PAD), [_CARD_HEIGHT * ASPECT] * len(self.pickups), PAD)
        for cell, move in zip(cells, self.pickups, strict=True):
            card, pick = move.cards[0], partial(self.answer, move)
            yield _CardTile(
                cell, card_label(card), pick, advised=move == self.advice, card=card, name=self._name(move)
            )
        yield self.cancel_button(stack)
