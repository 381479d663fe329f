"""A table: it is shown views, and asked for moves. It joins the parts that do the work."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pygame import FRect

from cardtable.games.game import Game
from cardtable.model.card import Card
from cardtable.model.cues import Cue
from cardtable.model.move import Move
from cardtable.model.pile import split_name
from cardtable.model.rules import Rules
from cardtable.model.view import View
from cardtable.scenes.stage.preferences import Preferences
from cardtable.scenes.table.animator import Animator
from cardtable.scenes.table.announcer import Announcer
from cardtable.scenes.table.board import AnyBoard, Board
from cardtable.scenes.table.choosing import Choosing
from cardtable.scenes.table.geometry import Geometry
from cardtable.scenes.table.gestures import Gestures
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.hands import Hands
from cardtable.scenes.table.layout import AnyLayout
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.sprite import TURN, Placement, Sprite
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import SMALLEST


class Table:
    def __init__(
        self,
        game: Game,
        scene: Callable[[AnyBoard], AnyLayout],
        rules: Rules[Any],
        seats: Sequence[Seat],
        order: HandOrder,
        preferences: Preferences,
        audio: Audio,
        *,
        open_hands: bool,
    ) -> None:
        self.game, self.rules, self.preferences, self._audio = game, rules, preferences, audio
        self.wording = game.make_wording(rules)
        board: AnyBoard = Board(rules, self.wording, seats, open_hands=open_hands)
        self.board, self.piles = board, board.piles
        self.layout = scene(board)
        self.choosing = Choosing(board, game.make_offers(rules, self.wording), preferences)
        self.gestures = Gestures(board, self.layout, self.choosing)
        self.hands = Hands(board, game.make_tabletop(rules).strength, order, preferences)
        self.animator = Animator(board)
        self.announcer = Announcer(board, audio)
        self.speed = 1.0
        self.revision = 0
        """Goes up when more has changed than where cards are on their way."""
        near = next((number for number, seat in enumerate(seats) if seat.player.at_screen), 0)
        board.geometry = self.layout.geometry_for(FRect((0, 0), SMALLEST), near)

    @property
    def view(self) -> View:
        return self.board.view

    @property
    def geometry(self) -> Geometry:
        return self.board.geometry

    @property
    def near(self) -> int:
        return self.board.near

    @property
    def hand(self) -> list[Sprite]:
        return self.board.hand

    @property
    def names(self) -> list[str]:
        return self.board.names

    @property
    def seats(self) -> Sequence[Seat]:
        return self.board.seats

    @seats.setter
    def seats(self, seats: Sequence[Seat]) -> None:
        self.revision += seats != self.board.seats
        names, self.board.seats = self.names, seats
        if names != self.names and self.piles:
            self.finish()
            self.announcer.start_over()

    @property
    def log(self) -> list[str]:
        return self.announcer.log

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def accepting(self) -> bool:
        return self.choosing.accepting

    @property
    def advice(self) -> Move | None:
        return self.choosing.advice

    def prompt(self) -> str:
        return self.gestures.prompt()

    def fit(self, area: FRect, foot: float = 0) -> None:
        """The cards glide where the table only gives up room or takes it back, as for a hint."""
        before = self.geometry
        if (area, foot) != (before.area, before.foot):
            self.board.geometry = self.layout.geometry_for(area.copy(), self.near)
            if foot:
                self.geometry.clear_foot(foot)
            self.arrange()
            if area.width != before.area.width:
                self.animator.land()

    def show(self, view: View, near: int | None = None) -> None:
        """Cuts straight to a view, turning the table to `near`."""
        self._seat_near(self.near if near is None else near)
        self.choosing.let_go()
        self.choosing.ask(None)
        self.animator.clear()
        self.board.clear()
        self.board.settle(view)
        self.layout.settled()
        self.hands.restore()
        self.announcer.start_over()
        self.choosing.mark_new(())
        self.arrange()
        self.animator.land()

    def turn_to(self, near: int) -> None:
        """Glides the cards round, so that another seat is at the bottom."""
        self._seat_near(near)
        self.arrange()

    def deal(self) -> None:
        self.animator.deal(Placement(self.layout.deck_pose, buried=True))
        self.arrange()
        self._audio.play(Cue.PLACE)

    def animate(self, view: View) -> None:
        """Plays what has happened between the view on show and this later one of the same observer."""
        self.finish()
        self.animator.queue(view.history[len(self.view.history) :], view)
        self._take_steps()

    def turn_down(self, public_view: View) -> None:
        """Turns the near hand over, once what is playing has played."""
        self.choosing.decision += 1
        self.animator.queue((), public_view)
        self._take_steps()
        self.animator.hold(1.5 * TURN)

    def reveal(self, open_view: View) -> None:
        """Turns every card up, at the end of a game."""
        self.finish()
        self.board.revealed = True
        self.turn_down(open_view)

    def finish(self) -> None:
        """Skips to the end of what is playing."""
        self._take_steps(hurried=True)
        self.animator.land()
        self.revision += 1

    def ask(self, on_move: Callable[[Move], None] | None) -> None:
        """Starts or, given None, stops asking for a move."""
        self.choosing.ask(on_move)
        self.touched()

    def await_advice(self) -> None:
        """A hint was asked for. Enter now plays that, and nothing until it has come."""
        self.choosing.select([])
        self.choosing.enter_follows_advice = self.accepting
        self.touched()

    def advise(self, move: Move | None) -> None:
        self.choosing.advice = move
        self.touched()

    def select(self, sprites: Sequence[Sprite]) -> None:
        self.choosing.select(sprites)
        self.touched()

    def mark_new(self, cards: Sequence[Card]) -> None:
        """Marks cards of the near hand as newly drawn, until its next move."""
        self.choosing.mark_new(cards)
        self.touched()

    def update(self, seconds: float) -> bool:
        """True if anything looks different."""
        revision, busy = self.revision, self.busy
        moved = self.animator.advance(seconds * self.speed / self.preferences.pace)
        self._take_steps()
        self.revision += self.choosing.update(seconds) or busy != self.busy
        changed = moved or revision != self.revision
        if changed and self.preferences.settings.reduced_motion:
            self.animator.land()
        return self.announcer.update(seconds * self.speed) or changed

    def arrange(self, piles: Iterable[str] | None = None) -> None:
        """Takes in a change to these piles, or to any."""
        choosing, before = self.choosing, self.choosing.advised
        if not any(choosing.hovered in row for row in self.gestures.rows):
            choosing.hovered = None
        choosing.advised = self.gestures.advised(choosing.advice) if choosing.advice else []
        pointed_out = (sprite.pile for sprite in (*before, *choosing.advised))
        self.aim_cards(self.piles if piles is None else {*piles, *pointed_out} & self.piles.keys())
        self.revision += 1

    def touched(self) -> None:
        """Takes in what the player may have done to their own cards."""
        self.arrange([name for name in self.piles if split_name(name)[1] == self.near])

    def aim_cards(self, piles: Iterable[str]) -> None:
        choosing = self.choosing
        touched = {choosing.hovered, *choosing.selection, *choosing.carried, *choosing.advised}
        for name in piles:
            sprites, (kind, number) = self.piles[name], split_name(name)
            if kind == "hand":
                placements = self.hands.place(number or 0, sprites)
            else:
                placements = self.layout.place(kind, number, sprites)
            for sprite, placement in zip(sprites, placements, strict=True):
                sprite.aim(choosing.adjusted(sprite, placement) if sprite in touched else placement)

    def _seat_near(self, near: int) -> None:
        if near != self.near:
            self.board.geometry = self.layout.geometry_for(self.geometry.area, near)

    def _take_steps(self, *, hurried: bool = False) -> None:
        while (step := self.animator.next_step(hurried=hurried)) is not None:
            if isinstance(step, View):
                self.board.settle(step)
                self.layout.settled()
                self.arrange()
            else:
                self.arrange(self.animator.enact(step))
                self.animator.hold(
                    self.announcer.announce(step, still=self.preferences.settings.reduced_motion)
                )
                self.animator.hold(self.layout.watch(step))
