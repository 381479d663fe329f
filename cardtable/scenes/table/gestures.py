"""What a tap, a drag or a key means. These are the usual meanings, which a game's scene refines."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from cardtable.games.wording import R
from cardtable.language import say_in
from cardtable.model.card import rank_of
from cardtable.model.move import PLAY, Move
from cardtable.model.pile import split_name
from cardtable.model.rules import S
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.table.board import Board, holding
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.layout import Layout
from cardtable.scenes.table.sprite import Sprite
from cardtable.ui.canvas import Point
from cardtable.ui.inputs import Key
from cardtable.ui.widgets import Action


class SideButton(NamedTuple):
    """A house rule's own button, above the pick-up icon."""

    name: str
    label: str
    tip: str
    key: int
    action: Action
    enabled: bool = True
    lit: bool = False
    advised: bool = False


class Gestures(ABC, Generic[R, S]):
    def __init__(
        self, board: Board[R, S], layout: Layout[R, S], choosing: Choosing[R, S], preferences: Preferences
    ) -> None:
        self.board, self.layout, self.choosing, self.preferences = board, layout, choosing, preferences
        self.rules = board.rules

    @property
    def held(self) -> list[Sprite]:
        """The cards that the player plays from just now."""
        return self.board.hand

    @property
    def rows(self) -> list[list[Sprite]]:
        """The cards that can be touched, nearest row first."""
        return [self.held] if self.held else []

    @property
    def main_action(self) -> Answer | None:
        """The button beside the prompt."""
        play = Answer(say_in("cards", "Play"), self.play_selection, "play", name="play")
        return play if self.choosing.selection else None

    @property
    def fallback_icon(self) -> str | None:
        """The icon bottom right, in a game that has moves without cards."""
        return None

    def side_buttons(self) -> list[SideButton]:
        return []

    def prompt(self) -> str:
        return self.board.wording.prompt(self.board.state)

    def dimmed(self) -> list[Sprite]:
        """The held cards that cannot be played."""
        choosing, held = self.choosing, self.held
        if not choosing.accepting:
            return []
        openers, chosen = choosing.openers(), choosing.selection
        joining = [*chosen, *choosing.fellows(chosen, held)] if chosen else []
        return [sprite for sprite in held if sprite.card not in openers and sprite not in joining]

    def advised(self, move: Move) -> list[Sprite]:
        """The cards to point out for a move of the seat to act."""
        board = self.board
        own = [each for each in board.sprites() if split_name(each.pile)[1] == board.view.to_act]
        return holding(own[::-1], move.cards)

    def follow(self, advice: Move) -> None:
        self.choosing.submit(advice, self.choosing.advised)

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        choosing, held = self.choosing, self.held
        selection = choosing.selection
        if sprite in selection:
            choosing.select([other for other in selection if other is not sprite])
        elif selection and sprite in choosing.fellows(selection, held):
            choosing.select(_in_playing_order([*selection, sprite]))
            if may_play and not choosing.fellows(choosing.selection, held):
                self.play_selection()
        elif sprite.card not in choosing.openers() or (
            may_play and not selection and not choosing.fellows([sprite], held)
        ):
            self.play([sprite])
        else:
            choosing.select([sprite])

    def double_tap(self, sprite: Sprite) -> None:
        alike = [each for each in self.held if rank_of(each.card) == rank_of(sprite.card)]
        chosen = [sprite]
        while fellows := self.choosing.fellows(chosen, alike):
            chosen.append(fellows[0])
        self.play(chosen)

    def enter(self, sprite: Sprite) -> None:
        """Enter was pressed with the keyboard's cursor on this card."""
        self.play(self.choosing.selection or [sprite])

    def key(self, key: Key, sprite: Sprite) -> bool:
        """A game's own keys, with the cursor on `sprite`. True if one was used."""
        return False

    @abstractmethod
    def tap_table(self, target: str | None, point: Point) -> bool:
        """A tap on one of the layout's targets, or on the felt. False if it meant nothing."""

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        """Cards were let go outside the hand. Unless they are played, they glide back."""
        if self.board.geometry.middle.collidepoint(point):
            self.play(sprites)

    def play_selection(self) -> None:
        self.play(self.choosing.selection)

    def play(self, sprites: Sequence[Sprite]) -> None:
        self.choosing.submit(Move(PLAY, tuple(sprite.card for sprite in sprites)), sprites)

    def fall_back(self) -> None:
        """The icon bottom right: picks up, draws, waits or passes."""


def _in_playing_order(sprites: list[Sprite]) -> list[Sprite]:
    """A set stays as it was tapped. A run leads away from its first card."""
    return sorted(sprites, key=lambda sprite: abs(rank_of(sprite.card) - rank_of(sprites[0].card)))


AnyGestures = Gestures[Any, Any]
