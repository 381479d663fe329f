"""The move that the person at the screen is putting together: what they point at, select and carry."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from cardtable.games.offers import Offers
from cardtable.games.turn import Turn
from cardtable.games.wording import R
from cardtable.model.card import Card
from cardtable.model.move import Move
from cardtable.model.rules import S
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.stage.scene import Scene
from cardtable.scenes.stage.stage import Stage
from cardtable.scenes.table.board import Board, holding
from cardtable.scenes.table.sprite import Placement, Pose, Sprite
from cardtable.ui.tween import Tween

_REFUSAL_SECONDS = 4
_HOVER_LIFT, _SELECTED_LIFT = 0.07, 0.15

Question = Callable[[Stage], Scene]


class Choosing(Generic[R, S]):
    def __init__(self, board: Board[R, S], offers: Offers[R, S], preferences: Preferences) -> None:
        self._board, self.offers, self._preferences = board, offers, preferences
        self.on_move: Callable[[Move], None] | None = None
        """Set while a move is asked for."""
        self.on_interrupt: Callable[[int, Move], None] | None = None
        """Takes the seat that pressed, at a table where moves can be made out of turn."""
        self.put: Callable[[Question], None] = lambda question: None
        """Lays a question over the table."""
        self.decision = 0
        """Counts the changes of what is asked, so that a gesture can tell that it is out of date."""
        self._turn: tuple[object, Turn] | None = None
        self._caller: int | None = None
        self.selection: list[Sprite] = []
        self.hovered: Sprite | None = None
        self.carried: dict[Sprite, Pose] = {}
        self.new: list[Sprite] = []
        """Cards drawn while their owner was not looking."""
        self.place: int | None = None
        """Where the keyboard would put the selected card, in a game with a choice of places."""
        self.advice: Move | None = None
        """The move to point out, for a hint or a lesson."""
        self.advised: list[Sprite] = []
        self.enter_follows_advice = False
        self.refusal = ""
        self._refusal_age = Tween()

    @property
    def accepting(self) -> bool:
        return self.on_move is not None

    @property
    def inviting(self) -> bool:
        """Whether cards are ready to be put down."""
        return self.accepting and bool(self.selection or self.carried)

    @property
    def state(self) -> S:
        """The position in which the move is to be made."""
        board = self._board
        return (self.offers.ahead(board.state, board.near) if self.accepting else None) or board.state

    @property
    def turn(self) -> Turn:
        board, calling = self._board, self._preferences.settings.macao_call
        seat = board.near if self.accepting else next(iter(self.interrupters), board.near)
        moment = board.state, seat, self.accepting, calling
        if self._turn is None or self._turn[0] != moment:
            self._turn = moment, self.offers.turn(board.state, seat, calling, asked=self.accepting)
        return self._turn[1]

    @property
    def interrupters(self) -> list[int]:
        """The people at the screen who could interrupt whoever is to act."""
        board = self._board
        if not self.on_interrupt or board.view.to_act is None:
            return []
        return [
            number
            for number, seat in enumerate(board.seats)
            if seat.player.at_screen
            and not (seat.conceded or board.view.places[number])
            and self.offers.may_interrupt(board.state, number)
        ]

    @property
    def calling(self) -> bool:
        """Whether the person who is looking has switched the call on for their next play."""
        return self._caller == self._board.view.seat

    def switch_call(self) -> None:
        self._caller = None if self.calling else self._board.view.seat

    def ask(self, on_move: Callable[[Move], None] | None) -> None:
        self.on_move = on_move
        self.decision += 1
        self.selection, self.advice, self.refusal, self.enter_follows_advice = [], None, "", False

    def let_go(self) -> None:
        self.hovered = None
        self.carried.clear()

    def select(self, sprites: Sequence[Sprite]) -> None:
        self.selection, self.refusal = list(sprites), ""
        self.enter_follows_advice &= not sprites

    def lift(self, sprite: Sprite) -> float:
        """How far a card stands out of its row, as a share of its height."""
        if sprite in self.selection:
            # Smaller cards are upcards or a wrapped hand, with another row close above.
            return _HOVER_LIFT if sprite.placement.pose.height < self._board.geometry.unit else _SELECTED_LIFT
        return _HOVER_LIFT if sprite is self.hovered or sprite in self.advised else 0

    def adjusted(self, sprite: Sprite, placement: Placement) -> Placement:
        """The last word on where a card goes, for cards that the player is touching."""
        if sprite in self.carried:
            return placement._replace(pose=self.carried[sprite])
        lift = self.lift(sprite) * placement.pose.height
        return placement._replace(pose=placement.pose.moved(0, -lift)) if lift else placement

    def mark_new(self, cards: Sequence[Card]) -> None:
        self.new = holding(self._board.hand[::-1], cards)

    def submit(self, move: Move, sprites: Sequence[Sprite] = ()) -> None:
        if self.on_move and self.allows(move, sprites):
            self._board.played, self.new = list(sprites), []
            self._caller = None if move.cards else self._caller
            self.on_move(move)

    def allows(self, move: Move, sprites: Sequence[Sprite] = ()) -> bool:
        """Whether the move is legal. If not, its cards shake and the prompt says why."""
        reason = self._board.rules.why_not(self.state, move)
        if reason:
            self.refuse(reason, sprites)
        return reason is None

    def refuse(self, reason: str, sprites: Sequence[Sprite] = ()) -> None:
        self.refusal, self._refusal_age = reason, Tween(_REFUSAL_SECONDS)
        for sprite in sprites:
            sprite.shake()

    def update(self, seconds: float) -> bool:
        """True when a refusal has had its time."""
        self._refusal_age.advance(seconds)
        expired = bool(self.refusal) and self._refusal_age.done
        if expired:
            self.refusal = ""
        return expired


AnyChoosing = Choosing[Any, Any]
