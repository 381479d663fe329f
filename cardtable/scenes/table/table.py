"""What the player's gestures mean: selecting, playing, drawing and sorting. Games refine these."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from cardtable.games.wording import R
from cardtable.model.card import Card, rank_of
from cardtable.model.move import PLAY, Move
from cardtable.model.pile import hand_name
from cardtable.model.rules import S
from cardtable.model.view import View
from cardtable.scenes.dialog import Answer
from cardtable.scenes.scene import Scene
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.board import Board
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.ui.canvas import Point
from cardtable.ui.inputs import Key
from cardtable.ui.tween import Tween

_REFUSAL_SECONDS = 4
_HOVER_LIFT, _SELECTED_LIFT = 0.07, 0.15


class Table(Board[R, S]):
    def __init__(self, *arguments: Any, open_hands: bool = False) -> None:
        super().__init__(*arguments, open_hands=open_hands)
        self.open: Callable[[Callable[[Stage], Scene]], None] = lambda question: None
        """Lays a question over the table."""
        self.using_keys = False
        self.new_cards: Sequence[Card] = ()
        self.on_move: Callable[[Move], None] | None = None
        """Set while the person at the screen is asked for a move."""
        self.decision = 0
        """Counts the changes of what is asked, so that a gesture can tell that it is out of date."""
        self.selection: list[Sprite] = []
        self.hovered: Sprite | None = None
        self.carried: dict[Sprite, Pose] = {}
        self.advice: Move | None = None
        """The move to point out, for a hint or a lesson."""
        self.refusal = ""
        self._refusal_age = Tween()
        self._plays: list[Move] = []

    @property
    def accepting(self) -> bool:
        return self.on_move is not None

    @property
    def held(self) -> list[Sprite]:
        """The cards that the player plays from just now."""
        return self.hand

    @property
    def rows(self) -> list[list[Sprite]]:
        """The cards that can be touched, nearest row first."""
        return [self.held] if self.held else []

    @property
    def can_play(self) -> bool:
        return bool(self._plays)

    @property
    def fallback(self) -> Move | None:
        """The move without cards that the player could make just now."""
        return self.rules.fallback(self.state) if self.accepting else None

    @property
    def main_action(self) -> Answer | None:
        """The button beside the prompt."""
        return Answer("Play", self.play_selection, "play") if self.selection else None

    @property
    def fallback_icon(self) -> str | None:
        """The icon bottom right, in a game that has moves without cards."""
        return None

    def prompt(self) -> str:
        return self.wording.prompt(self.state)

    def ask(self, on_move: Callable[[Move], None] | None) -> None:
        """Starts or, given None, stops asking for a move."""
        self.on_move = on_move
        self._plays = self.rules.plays(self.state) if on_move else []
        self.decision += 1
        self.selection, self.advice, self.refusal = [], None, ""
        self.arrange()

    def show(self, view: View, near: int | None = None) -> None:
        self.hovered = None
        self.carried.clear()
        self.ask(None)
        super().show(view, near)

    def update(self, seconds: float) -> bool:
        self._refusal_age.advance(seconds)
        expired = bool(self.refusal) and self._refusal_age.done
        if expired:
            self.refusal = ""
        return super().update(seconds) or expired

    def arrange(self) -> None:
        if not any(self.hovered in row for row in self.rows):
            self.hovered = None
        super().arrange()

    def adjusted(self, sprite: Sprite, placement: Placement) -> Placement:
        if sprite in self.carried:
            return placement._replace(pose=self.carried[sprite])
        lift = self.lift(sprite) * placement.pose.height
        return placement._replace(pose=placement.pose.moved(0, -lift)) if lift else placement

    def lift(self, sprite: Sprite) -> float:
        """How far a card stands out of its row, as a share of its height."""
        if sprite in self.selection:
            # Smaller cards are upcards or a wrapped hand, with another row close above.
            return _HOVER_LIFT if sprite.placement.pose.height < self.geometry.unit else _SELECTED_LIFT
        return _HOVER_LIFT if sprite is self.hovered or self.advises(sprite) else 0

    def mark_new(self, cards: Sequence[Card]) -> None:
        """Marks cards of the near hand as newly drawn, until the next move."""
        self.new_cards = cards

    def advise(self, move: Move | None) -> None:
        self.advice = move
        self.arrange()

    def advises(self, sprite: Sprite) -> bool:
        return self.advice is not None and sprite.card in self.advice.cards

    def opens(self, card: Card) -> bool:
        """Whether a play may begin with this card."""
        return any(move.cards == (card,) for move in self._plays)

    def fellows(self, first: Sprite) -> list[Sprite]:
        """The other cards that could be played with this one, in the order held."""
        cards = {card for move in self._plays if first.card in move.cards for card in move.cards}
        return [sprite for sprite in self.held if sprite.card in cards and sprite is not first]

    def dims(self, sprite: Sprite) -> bool:
        if not self.accepting or sprite not in self.held or self.opens(sprite.card):
            return False
        return not (self.selection and rank_of(sprite.card) == rank_of(self.selection[0].card))

    def tap(self, sprite: Sprite, *, may_play: bool = True) -> None:
        selection = self.selection
        if sprite in selection:
            self.select([other for other in selection if other is not sprite])
        elif selection and sprite in self.fellows(selection[0]):
            self.select([*selection, sprite])
            if may_play and len(self.selection) > len(self.fellows(selection[0])):
                self.play_selection()
        elif not self.opens(sprite.card) or (may_play and not selection and not self.fellows(sprite)):
            self.play([sprite])
        else:
            self.select([sprite])

    def double_tap(self, sprite: Sprite) -> None:
        self.play([sprite, *self.fellows(sprite)])

    def enter(self, sprite: Sprite) -> None:
        """Enter was pressed with the keyboard's cursor on this card."""
        self.play(self.selection or [sprite])

    def key(self, key: Key, sprite: Sprite) -> bool:
        """A game's own keys, with the cursor on `sprite`. True if one was used."""
        return False

    @abstractmethod
    def tap_table(self, point: Point) -> None:
        """A tap that touched none of the player's cards."""

    def drop(self, sprites: Sequence[Sprite], point: Point) -> None:
        """Cards were let go outside the hand. Unless they are played, they glide back."""
        if self.geometry.middle.collidepoint(point):
            self.play(sprites)

    def select(self, sprites: Sequence[Sprite]) -> None:
        self.selection, self.refusal = list(sprites), ""
        self.arrange()

    def play_selection(self) -> None:
        self.play(self.selection)

    def play(self, sprites: Sequence[Sprite]) -> None:
        self.submit(Move(PLAY, tuple(sprite.card for sprite in sprites)), sprites)

    def fall_back(self) -> None:
        """The icon bottom right: picks up, draws, waits or passes."""

    def submit(self, move: Move, sprites: Sequence[Sprite] = ()) -> None:
        if self.allows(move, sprites) and self.on_move:
            self.on_move(move)

    def allows(self, move: Move, sprites: Sequence[Sprite] = ()) -> bool:
        """Whether the move is legal. If not, its cards shake and the prompt says why."""
        reason = self.rules.why_not(self.state, move)
        if reason:
            self.refuse(reason, sprites)
        return reason is None

    def refuse(self, reason: str, sprites: Sequence[Sprite] = ()) -> None:
        self.refusal, self._refusal_age = reason, Tween(_REFUSAL_SECONDS)
        for sprite in sprites:
            sprite.shake()

    def sort(self, **settings: object) -> None:
        """Sorts the hand, after changing any of the sort settings."""
        if settings:
            self.preferences.change(**settings)
        if self.hand:
            self.order.change(self.near, self.sorted([each.card for each in self.hand]), arranged=False)
        self.arrange()

    def reverse_sort(self) -> None:
        self.sort(sort_descending=not self.preferences.settings.sort_descending)

    def reorder(self, moving: Sequence[Sprite], index: int) -> None:
        """Moves cards of the hand so that the first of them comes to lie at `index`."""
        order = [sprite.card for sprite in self.hand if sprite not in moving]
        order[index:index] = [sprite.card for sprite in moving]
        if order != [sprite.card for sprite in self.piles[hand_name(self.near)]]:
            self.order.change(self.near, order, arranged=True)
        self.arrange()


AnyTable = Table[Any, Any]
