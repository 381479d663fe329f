"""Turns events into motion, one after another, and ends on the view. Any of it can be skipped."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from cardtable.model.card import UNSEEN, Card, is_known
from cardtable.model.events import EVERYONE, Event, Moved, Shuffled, Turned, Why
from cardtable.model.memory import Piles
from cardtable.model.pile import STOCK, is_hand, split_name
from cardtable.scenes.table.sprite import FLIGHT, TURN, Placement, Sprite

_STAGGER, _LONGEST_STAGGER = 0.07, 0.7
_READ_BLIND_CARD = 0.75

Step = Callable[[], float]
"""Changes the piles, and returns how many seconds to show that for."""


def layer_of(pile: str) -> tuple[bool, str]:
    """Sorts piles from the cloth up: upcards lie on downcards, and hands are held above the table."""
    return is_hand(pile), split_name(pile)[0]


class Animator:
    def __init__(self, arrange: Callable[[], None], announce: Callable[[Event], float]) -> None:
        """`arrange` aims every sprite at its place. `announce` words and sounds an event."""
        self.piles: dict[str, list[Sprite]] = {}
        self._arrange, self._announce = arrange, announce
        self._steps: deque[Step] = deque()
        self._hold = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._steps) or self._hold > 0

    def sprites(self) -> Iterator[Sprite]:
        return (sprite for pile in self.piles.values() for sprite in pile)

    def clear(self) -> None:
        """Forgets every card, so that none is carried from one person's view into another's."""
        self.piles.clear()
        self._steps.clear()
        self._hold = 0

    def match(self, slots: Piles) -> None:
        """Makes the sprites agree with a view, disturbing as few as possible."""
        for name, cards in slots.items():
            old = self.piles.get(name, [])
            kept = {sprite.card: sprite for sprite in old if is_known(sprite.card) and sprite.card in cards}
            spare = deque(sprite for sprite in old if sprite.card not in kept)
            self.piles[name] = []
            for card in cards:
                sprite = kept.get(card) or (spare.popleft() if spare else Sprite(card, name))
                sprite.card = max(card, UNSEEN)
                self.piles[name].append(sprite)

    def play(self, events: Iterable[Event], last: Step) -> None:
        self._steps += [*(partial(self._show, event) for event in events), last]
        self._take_steps()

    def deal(self, origin: Placement) -> None:
        """Flies every card from `origin` to where it lies, going round the piles."""
        dealt = [sprite for sprite in self.sprites() if sprite.pile != STOCK]
        dealt.sort(key=lambda sprite: (layer_of(sprite.pile), self.piles[sprite.pile].index(sprite)))
        self._hold = self._launch(dealt, origin, first=0.2, longest=1.3)
        self._arrange()

    def relocate(self, sprite: Sprite, target: str) -> None:
        self.piles[sprite.pile].remove(sprite)
        self.piles[target].append(sprite)
        sprite.pile, sprite.slot = target, None

    def update(self, seconds: float) -> bool:
        """True if anything changed."""
        busy = self.busy
        moved = [each.advance(seconds) for pile in self.piles.values() for each in pile if not each.at_rest]
        self._hold -= seconds
        self._take_steps()
        return busy or any(moved)

    def finish(self) -> None:
        while self._steps:
            self._steps.popleft()()
        self._hold = 0
        self.land()

    def land(self) -> None:
        """Puts every card where it is going."""
        for sprite in self.sprites():
            sprite.arrive()

    def _take_steps(self) -> None:
        while self._steps and self._hold <= 0:
            self._hold = self._steps.popleft()()

    def _show(self, event: Event) -> float:
        seconds = 0.0
        match event:
            case Moved():
                seconds = self._move(event)
            case Turned(pile, card):
                top = self.piles[pile][-1]
                top.card, top.secret_of, seconds = card, None, TURN * 1.6
            case Shuffled(source, target, cards):
                seconds = self._shuffle(source, target, cards)
        self._arrange()
        return max(seconds, self._announce(event))

    def _move(self, event: Moved) -> float:
        # The player may have put a card there already, as when choosing upcards.
        there = {sprite.card for sprite in self.piles[event.target] if is_known(sprite.card)}
        moving = []
        for card in (card for card in event.cards if card not in there):
            sprite = self._find(event, card)
            self.relocate(sprite, event.target)
            sprite.card = card
            sprite.secret_of = None if event.witness == EVERYONE or is_hand(event.target) else event.witness
            moving.append(sprite)
        sweeps = event.why in (Why.PICKUP, Why.BURN)
        seconds = self._launch(moving[::-1] if sweeps else moving, first=0.1 if sweeps else 0)
        return seconds + (_READ_BLIND_CARD if event.why is Why.FLIP else 0)

    def _find(self, event: Moved, card: Card) -> Sprite:
        source = self.piles[event.source]
        if event.index is not None:
            return source[event.index]
        same = [sprite for sprite in source if sprite.card == card]
        return (same or [sprite for sprite in source if not is_known(sprite.card)] or source)[-1]

    def _shuffle(self, source: str, target: str, cards: Sequence[Card]) -> float:
        moving = [sprite for sprite in self.piles[source] if sprite.card in cards]
        waiting = self.piles[target][:]
        for sprite in moving:
            self.relocate(sprite, target)
            sprite.card = UNSEEN
        self.piles[target][:] = moving + waiting
        return self._launch(moving)

    def _launch(
        self,
        sprites: Sequence[Sprite],
        origin: Placement | None = None,
        first: float = 0,
        longest: float = _LONGEST_STAGGER,
    ) -> float:
        if not sprites:
            return 0
        stagger = min(_STAGGER, longest / len(sprites))
        for number, sprite in enumerate(sprites):
            sprite.launch(first + number * stagger, origin)
        return first + (len(sprites) - 1) * stagger + FLIGHT
