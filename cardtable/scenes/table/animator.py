"""Turns events into motion, one after another, and ends on the view. Any of it can be skipped."""

from collections import deque
from collections.abc import Iterable, Sequence

from cardtable.model.card import UNSEEN, Card, is_known
from cardtable.model.events import EVERYONE, Event, Moved, Shuffled, Turned, Why
from cardtable.model.pile import STOCK, is_hand
from cardtable.model.view import View
from cardtable.scenes.table.board import AnyBoard, layer_of
from cardtable.scenes.table.bundle import Bundle
from cardtable.scenes.table.sprite import FLIGHT, TURN, Placement, Sprite

_STAGGER, _LONGEST_STAGGER = 0.07, 0.7
_READ_BLIND_CARD = 0.75
_FEWEST_BUNDLED = 8


class Animator:
    def __init__(self, board: AnyBoard) -> None:
        self._board = board
        self._steps: deque[Event | View] = deque()
        self._hold = 0.0
        self.bundle: Bundle | None = None

    @property
    def busy(self) -> bool:
        return bool(self._steps) or self._hold > 0

    def clear(self) -> None:
        self._steps.clear()
        self._hold = 0

    def queue(self, events: Iterable[Event], view: View) -> None:
        self._steps += [*events, view]

    def next_step(self, *, hurried: bool = False) -> Event | View | None:
        """The next step, if the last has been on show for long enough."""
        if hurried:
            self._hold = 0
        return self._steps.popleft() if self._steps and self._hold <= 0 else None

    def hold(self, seconds: float) -> None:
        """Keeps the present step on show for at least this long."""
        self._hold = max(self._hold, seconds)

    def advance(self, seconds: float) -> bool:
        """True if any card moved."""
        self._hold -= seconds
        if bundle := self.bundle:
            bundle.advance(seconds)
        piles = self._board.piles.values()
        moved = [each.advance(seconds) for pile in piles for each in pile if not each.at_rest]
        if bundle and bundle.done:
            self.bundle = None
        return any(moved) or bundle is not None

    def land(self) -> None:
        """Puts every card where it is going."""
        self.bundle = None
        for sprite in self._board.sprites():
            if not sprite.at_rest:
                sprite.arrive()

    def deal(self, origin: Placement) -> None:
        """Flies every card from `origin` to where it lies, going round the piles."""
        piles = self._board.piles
        dealt = [sprite for sprite in self._board.sprites() if sprite.pile != STOCK]
        dealt.sort(key=lambda sprite: (layer_of(sprite.pile), piles[sprite.pile].index(sprite)))
        self._launch(dealt, origin, first=0.2, longest=1.3)

    def enact(self, event: Event) -> Sequence[str]:
        """Moves the event's cards to their new piles and sets them flying. Returns the piles changed."""
        match event:
            case Moved(source=source, target=target) if not self._there_already(event):
                self._move(event)
                return source, target
            case Turned(pile, card):
                top = self._board.piles[pile][-1]
                top.card, top.secret_of = card, None
                self.hold(TURN * 1.6)
                return (pile,)
            case Shuffled(source, target, cards):
                self._shuffle(source, target, len(cards))
                return source, target
        return ()

    def _there_already(self, event: Moved) -> bool:
        """Whether the player laid the cards out on trial, or ahead of their turn."""
        early = self._board.laid_early & {event.source, event.target}
        return event.why is Why.ARRANGE and bool(self._board.hand_spots or early)

    def _move(self, event: Moved) -> None:
        moving = []
        for card in event.cards:
            sprite = self._find(event, card)
            self._board.relocate(sprite, event.target)
            sprite.card = card
            sprite.secret_of = None if event.witness == EVERYONE or is_hand(event.target) else event.witness
            moving.append(sprite)
        sweeps = event.why in (Why.PICKUP, Why.BURN)
        if sweeps and len(moving) >= _FEWEST_BUNDLED:
            self._carry(moving, event.target)
            return
        self._launch(moving[::-1] if sweeps else moving, first=0.1 if sweeps else 0)
        self._hold += _READ_BLIND_CARD if event.why is Why.FLIP else 0

    def _find(self, event: Moved, card: Card) -> Sprite:
        source = self._board.piles[event.source]
        if event.index is not None:
            return source[event.index]
        if event.source == STOCK:
            return source[-1]
        same = [sprite for sprite in source if sprite.card == card]
        played = [sprite for sprite in reversed(self._board.played) if sprite in same]
        return (played or same or [sprite for sprite in source if not is_known(sprite.card)] or source)[-1]

    def _shuffle(self, source: str, target: str, count: int) -> None:
        piles = self._board.piles
        moving, waiting = piles[source][:count], piles[target][:]
        for sprite in moving:
            self._board.relocate(sprite, target)
            sprite.card = UNSEEN
        piles[target][:] = moving + waiting
        if count >= _FEWEST_BUNDLED:
            self._carry(moving, target)
        else:
            self._launch(moving)

    def _carry(self, sprites: Sequence[Sprite], target: str) -> None:
        self.bundle = Bundle(sprites, self._board.piles[target])
        self.hold(Bundle.seconds)

    def _launch(
        self,
        sprites: Sequence[Sprite],
        origin: Placement | None = None,
        first: float = 0,
        longest: float = _LONGEST_STAGGER,
    ) -> None:
        if sprites:
            stagger = min(_STAGGER, longest / len(sprites))
            for number, sprite in enumerate(sprites):
                sprite.launch(first + number * stagger, origin)
            self.hold(first + (len(sprites) - 1) * stagger + FLIGHT)
