"""Shows a view: keeps the sprites, lays them out, and plays events with their sounds and words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Generic

from pygame import FRect

from cardtable.games.game import Game
from cardtable.games.wording import R
from cardtable.model.card import (
    ACE,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    Card,
    counted,
    is_known,
    rank_of,
    suit_of,
)
from cardtable.model.cues import Cue
from cardtable.model.events import Effect, Event, Moved, Noted, Why
from cardtable.model.options import Options
from cardtable.model.pile import hand_name, split_name
from cardtable.model.rules import S
from cardtable.model.view import View
from cardtable.scenes.preferences import Preferences
from cardtable.scenes.table import spreads
from cardtable.scenes.table.animator import Animator
from cardtable.scenes.table.geometry import Geometry, Proportions
from cardtable.scenes.table.hand_order import HandOrder
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.shouts import Shouts
from cardtable.scenes.table.sprite import TURN, Placement, Pose, Sprite
from cardtable.ui.audio import Audio
from cardtable.ui.canvas import SMALLEST, Canvas
from cardtable.ui.felt import Cloth
from cardtable.ui.particles import Particles
from cardtable.ui.pill import Pill
from cardtable.ui.theme import Colour

_CUES = {
    Why.PLAY: Cue.PLACE,
    Why.FLIP: Cue.PLACE,
    Why.ARRANGE: Cue.PLACE,
    Why.BURN: Cue.BURN,
    Why.PICKUP: Cue.FORFEIT,
    Why.PENALTY: Cue.FORFEIT,
}
_SHOUT_SECONDS = 0.35


class Board(ABC, Generic[R, S]):
    felt: ClassVar[Colour]
    aces_low: ClassVar[bool] = False
    proportions: ClassVar[Proportions] = Proportions()
    discards: ClassVar[str | None] = None
    """The pile of cards that have left play, for the card memory."""

    def __init__(
        self,
        game: Game,
        rules: R,
        seats: Sequence[Seat],
        order: HandOrder,
        preferences: Preferences,
        audio: Audio,
        *,
        open_hands: bool = False,
    ) -> None:
        self.game, self.rules, self.seats, self.order = game, rules, seats, order
        self.preferences, self.audio, self.open_hands = preferences, audio, open_hands
        self.wording = game.make_wording(rules)
        self.revealed = False
        self.animator = Animator(self.arrange, self.announce)
        self.piles = self.animator.piles
        self.shouts, self.sparks = Shouts(), Particles()
        self.log: list[str] = []
        self.view: View
        self.state: S
        """The view as a state. While events are playing it is still the position before them."""
        near = next((number for number, seat in enumerate(seats) if seat.player.is_human), 0)
        self.geometry = self.lay_out(FRect((0, 0), SMALLEST), near)

    @property
    def names(self) -> list[str]:
        return [seat.player.name for seat in self.seats]

    def finish(self) -> None:
        self.animator.finish()

    def reveal(self, open_view: View) -> None:
        """Turns every card up, at the end of a game."""
        self.revealed = True
        self.animator.play((), partial(self._settle, open_view))

    def sorted(self, cards: Sequence[Card]) -> list[Card]:
        settings = self.preferences.settings

        def key(card: Card) -> tuple[int, int]:
            rank = 1 if self.aces_low and rank_of(card) == ACE else rank_of(card)
            suit = (CLUBS, DIAMONDS, SPADES, HEARTS).index(suit_of(card))
            return (rank, suit) if settings.sort_by == "rank" else (suit, rank)

        return sorted(cards, key=key, reverse=settings.sort_descending)

    @classmethod
    def cloth_for(cls, options: Options) -> Cloth:
        return cls.felt

    @property
    def near(self) -> int:
        """The seat at the bottom of the screen."""
        return self.geometry.near

    @property
    def hand(self) -> list[Sprite]:
        """The near hand if it is face up and its owner is looking, in the order shown."""
        return self.piles[hand_name(self.near)] if self.piles and self.view.seat == self.near else []

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def deck_pose(self) -> Pose:
        """Where the cards are dealt from."""
        return self.geometry.pile

    @abstractmethod
    def place(self, kind: str, number: int | None, sprites: Sequence[Sprite]) -> list[Placement]:
        """Where the cards of a pile other than a hand lie."""

    @abstractmethod
    def draw_ground(self, canvas: Canvas) -> None:
        """What is marked on the cloth, under the cards."""

    @abstractmethod
    def draw_badges(self, canvas: Canvas) -> None:
        """Counts and effects, over the cards that are at rest."""

    def holding(self, seat: int) -> str:
        """What a seat's plate says that it has, beginning with a number."""
        return counted(len(self.piles[hand_name(seat)]))

    def seat_badges(self, seat: int) -> list[Pill]:
        return []

    def settled(self) -> None:
        """The sprites now agree with a new `state`."""

    def adjusted(self, sprite: Sprite, placement: Placement) -> Placement:
        """The last word on where a card goes, for cards that the player is touching."""
        return placement

    def fit(self, area: FRect) -> None:
        if area != self.geometry.area:
            self.geometry = self.lay_out(area.copy(), self.near)
            self.arrange()
            self.animator.land()

    def show(self, view: View, near: int | None = None) -> None:
        """Cuts straight to a view, turning the table to `near`."""
        self.geometry = self.lay_out(self.geometry.area, self.near if near is None else near)
        self.animator.clear()
        self.shouts.clear()
        self.log = self.wording.log(view.history, self.names)
        self._settle(view)
        self.animator.land()

    def deal(self) -> None:
        self.animator.deal(Placement(self.deck_pose, buried=True))
        self.audio.play(Cue.PLACE)

    def animate(self, view: View) -> None:
        """Plays what has happened between the view on show and this later one of the same observer."""
        self.animator.finish()
        self.animator.play(view.history[len(self.view.history) :], partial(self._settle, view))

    def turn_down(self, public_view: View) -> None:
        self.animator.play((), lambda: self._settle(public_view) + 1.5 * TURN)

    def arrange(self) -> None:
        for name, sprites in self.piles.items():
            kind, number = split_name(name)
            in_hand = kind == "hand" and number is not None
            placements = (
                self._place_hand(number or 0, sprites) if in_hand else self.place(kind, number, sprites)
            )
            for sprite, placement in zip(sprites, placements, strict=True):
                sprite.aim(self.adjusted(sprite, placement))

    def update(self, seconds: float) -> bool:
        changed = self.animator.update(seconds / self.preferences.pace)
        if changed and self.preferences.settings.reduced_motion:
            self.animator.land()
        return changed | self.shouts.update(seconds) | self.sparks.update(seconds)

    def lay_out(self, area: FRect, near: int) -> Geometry:
        proportions = self.proportions.opened() if self.open_hands else self.proportions
        return Geometry(area, self.rules.seats, near, proportions)

    def _settle(self, view: View) -> float:
        self.view, self.state = view, self.rules.masked(view)
        self.animator.match(view.memory.slots)
        self.settled()
        self.arrange()
        return 0

    def _place_hand(self, seat: int, sprites: list[Sprite]) -> list[Placement]:
        own = seat == self.view.seat
        remembered = self.preferences.settings.card_memory and seat != self.near
        shown = {each.card: each for each in sprites if is_known(each.card)}
        if not (own or self.open_hands or self.revealed or remembered):
            shown.clear()
        order = (
            self.order.of(seat, list(shown), self.sorted if self.preferences.settings.auto_sort else None)
            if own
            else self.sorted(list(shown))
        )
        sprites[:] = [each for each in sprites if each.card not in shown] + [shown[card] for card in order]
        spot = self.geometry.seats[seat]
        if seat == self.near:
            poses = spreads.held(self.geometry.hand, len(sprites))
        elif shown:
            poses = spreads.row(spot.hand, len(sprites), spot.width, 0.6)
        else:
            poses = spreads.fan(spot.hand, len(sprites), spot.width)
        return [Placement(pose, sprite.card in shown) for pose, sprite in zip(poses, sprites, strict=True)]

    def announce(self, event: Event) -> float:
        """Sounds an event and puts it into words. Returns how long those need to be read."""
        remark = self.wording.remark(event, self.names)
        cue = _CUES.get(event.why) if isinstance(event, Moved) else remark and remark.cue
        if cue:
            self.audio.play(cue)
        if (
            isinstance(event, Moved)
            and event.why is Why.BURN
            and not self.preferences.settings.reduced_motion
        ):
            self.sparks.flare(self.geometry.pile.centre, self.geometry.pile.height)
        if remark is None:
            return 0
        self.log.append(remark.line)
        if not (remark.shout and isinstance(event, Noted | Effect)):
            return 0
        self.shouts.add(event.seat, remark)
        return _SHOUT_SECONDS
