"""What lies where: the view on show, and a sprite for each of its cards."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

from cardtable.games.wording import R, Wording
from cardtable.model.card import UNSEEN, Card, is_known
from cardtable.model.pile import hand_name, is_hand, split_name
from cardtable.model.rules import S
from cardtable.model.view import View
from cardtable.scenes.table.geometry import Geometry
from cardtable.scenes.table.seats import Seat
from cardtable.scenes.table.sprite import Sprite


def layer_of(pile: str) -> tuple[bool, str]:
    """Sorts piles from the cloth up: upcards lie on downcards, and hands are held above the table."""
    return is_hand(pile), split_name(pile)[0]


def holding(sprites: Sequence[Sprite], cards: Sequence[Card]) -> list[Sprite]:
    """A different one of `sprites` for each of `cards` that is among them, since a card may have a twin."""
    found: list[Sprite] = []
    for card in cards:
        found += [each for each in sprites if each.card == card and each not in found][:1]
    return found


class Board(Generic[R, S]):
    view: View
    state: S
    """The view as a state. While events are playing it is still the position before them."""
    geometry: Geometry

    def __init__(self, rules: R, wording: Wording[R, S], seats: Sequence[Seat], *, open_hands: bool) -> None:
        self.rules, self.wording, self.seats, self.open_hands = rules, wording, seats, open_hands
        self.piles: dict[str, list[Sprite]] = {}
        self.revealed = False
        """The game is over, and every card has been turned up."""
        self.recalls = False
        """Whether card memory shows whatever the setting, for somebody who did not watch the game."""
        self.browsing = True
        """Whether players may look through the pile."""
        self.played: Sequence[Sprite] = ()
        """The very cards that the player last played, so that their twins stay behind."""
        self.hand_spots: list[Sprite] = []
        """While cards are laid out on trial, the hand as it was, so that it does not close up."""
        self.promised: dict[str, Sequence[Card]] = {}
        """By pile, what a seat has chosen to lay there when its turn comes."""
        self.laid_early: set[str] = set()
        """The piles that show such a choice."""

    @property
    def near(self) -> int:
        """The seat at the bottom of the screen."""
        return self.geometry.near

    @property
    def hand(self) -> list[Sprite]:
        """The near hand if it is face up and its owner is looking, in the order shown."""
        return self.piles[hand_name(self.near)] if self.piles and self.view.seat == self.near else []

    @property
    def all_up(self) -> bool:
        return self.open_hands or self.revealed

    @property
    def names(self) -> list[str]:
        return [seat.player.name for seat in self.seats]

    def sprites(self) -> Iterator[Sprite]:
        return (sprite for pile in self.piles.values() for sprite in pile)

    def clear(self) -> None:
        """Forgets every card, so that none is carried from one person's view into another's."""
        self.piles.clear()
        self.revealed = False

    def relocate(self, sprite: Sprite, target: str) -> None:
        self.piles[sprite.pile].remove(sprite)
        self.piles[target].append(sprite)
        sprite.pile, sprite.slot = target, None

    def settle(self, view: View) -> None:
        """Makes the sprites agree with a view, disturbing as few as possible."""
        self.view, self.state = view, self.rules.masked(view)
        self.played, self.hand_spots = (), []
        slots = {name: [max(card, UNSEEN) for card in cards] for name, cards in view.memory.slots.items()}
        self.laid_early = set(self.promised)
        for name, chosen in self.promised.items():
            hand = slots[hand_name(split_name(name)[1] or 0)]
            hand += slots[name]
            slots[name] = list(chosen)
            for card in chosen:
                hand.remove(card if card in hand else UNSEEN)
        for name in sorted(slots.keys() - self.piles.keys(), key=lambda name: (layer_of(name), name)):
            self.piles[name] = []
        unlike = [name for name, sprites in self.piles.items() if not _shows(name, sprites, slots[name])]
        wanted = [(name, card) for name in unlike for card in slots[name]]
        earlier = {sprite: number for name in unlike for number, sprite in enumerate(self.piles[name])}
        found = _recast(list(earlier), wanted)
        self.piles |= {name: [] for name in unlike}
        for (name, card), reused in zip(wanted, found, strict=True):
            sprite = reused or Sprite(card, name)
            sprite.card, sprite.pile, sprite.slot = card, name, sprite.slot if sprite.pile == name else None
            self.piles[name].append(sprite)
        for name in filter(is_hand, unlike):
            self.piles[name].sort(key=lambda sprite: earlier.get(sprite, len(earlier)))


def _shows(pile: str, sprites: Sequence[Sprite], cards: list[Card]) -> bool:
    shown = [sprite.card for sprite in sprites]
    return sorted(shown) == sorted(cards) if is_hand(pile) else shown == cards


def _recast(sprites: list[Sprite], wanted: Sequence[tuple[str, Card]]) -> list[Sprite | None]:
    """For each card wanted in a pile: itself, there or elsewhere; else any card of that pile; else any."""
    likenesses: tuple[Callable[[str, Card], object], ...] = (
        lambda pile, card: (pile, card) if is_known(card) else None,
        lambda pile, card: card if is_known(card) else None,
        lambda pile, card: pile,
        lambda pile, card: True,
    )
    found: list[Sprite | None] = [None] * len(wanted)
    for likeness in likenesses:
        taken = set(found)
        alike: dict[object, list[Sprite]] = {}
        for sprite in reversed(sprites):
            if sprite not in taken and (key := likeness(sprite.pile, sprite.card)):
                alike.setdefault(key, []).append(sprite)
        for number, (pile, card) in enumerate(wanted):
            if found[number] is None and (candidates := alike.get(likeness(pile, card))):
                found[number] = candidates.pop()
    return found


AnyBoard = Board[Any, Any]
