"""What one observer knows of the piles, and how events change that.

A card the observer cannot know is a hidden slot, written as the negative number `~pool`. A pool is the
set of cards that may fill its slots, in any order. It holds more cards than slots when some are out of play.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardtable.model.card import Card, is_known
from cardtable.model.events import Event, Moved, Shuffled, Turned
from cardtable.model.pile import hand_name, is_hand

Piles = Mapping[str, tuple[Card, ...]]


@dataclass(frozen=True)
class Memory:
    observer: int
    slots: Piles
    pools: tuple[frozenset[Card], ...]

    @classmethod
    def at_a_glance(
        cls, observer: int, piles: Piles, sees: Callable[[str], bool], suspects: Collection[Card]
    ) -> "Memory":
        """The memory of someone who sees some piles whole and nothing of the others."""
        slots = {name: cards if sees(name) else (~0,) * len(cards) for name, cards in piles.items()}
        seen = {card for cards in slots.values() for card in cards}
        return _Notes(cls(observer, slots, (frozenset(suspects) - seen,))).memory()

    def after(self, events: Iterable[Event]) -> "Memory":
        """This memory once the observer has watched `events`, as filtered for it."""
        notes = _Notes(self)
        for event in events:
            notes.watch(event)
        return notes.memory()

    def fits(self, piles: Piles) -> bool:
        """Whether the real piles are one of the deals that this memory allows."""
        if {name: len(cards) for name, cards in piles.items()} != {
            name: len(slots) for name, slots in self.slots.items()
        }:
            return False
        pooled = [(card, ~number) for number, pool in enumerate(self.pools) for card in pool]
        known = [(slot, slot) for slots in self.slots.values() for slot in slots if is_known(slot)]
        slot_of = dict(pooled + known)
        if len(slot_of) != len(pooled + known):
            return False
        expected = {name: tuple(slot_of.get(card, 0) for card in cards) for name, cards in piles.items()}
        return _Notes(Memory(self.observer, expected, self.pools)).memory() == self and all(
            card in slot_of for cards in piles.values() for card in cards
        )


class _Notes:
    """A memory while it is being changed."""

    def __init__(self, memory: Memory) -> None:
        self.observer = memory.observer
        self.slots = {name: list(slots) for name, slots in memory.slots.items()}
        self.pools = [set(pool) for pool in memory.pools]

    def memory(self) -> Memory:
        own = hand_name(self.observer)
        slots = {
            # Another seat's hand has no order that could give a card away.
            name: tuple(sorted(slots, reverse=True) if is_hand(name) and name != own else slots)
            for name, slots in self.slots.items()
        }
        return Memory(self.observer, slots, tuple(map(frozenset, self.pools)))

    def watch(self, event: Event) -> None:
        match event:
            case Moved():
                self.slots[event.target] += [self._take(event, card) for card in event.cards]
            case Turned(pile, card) if not is_known(slot := self.slots[pile][-1]):
                self.slots[pile][-1] = card
                self.pools[~slot].remove(card)
                self._settle(slot)
            case Shuffled(source, target, cards):
                self.slots[source] = [slot for slot in self.slots[source] if slot not in cards]
                self.slots[target][:0] = [self._new_pool(cards)] * len(cards)

    def _take(self, event: Moved, card: Card) -> Card:
        """Removes `card` from where it lay, and returns what the observer now knows of it."""
        source = self.slots[event.source]
        if not is_known(card):
            if is_hand(event.source):
                self._conceal(source)
            return source.pop()
        if card in source:
            source.remove(card)
            return card
        slot = next(~number for number, pool in enumerate(self.pools) if card in pool)
        self.pools[~slot].remove(card)
        topmost = len(source) - 1 - source[::-1].index(slot)
        del source[topmost if event.index is None else event.index]
        return card

    def _conceal(self, hand: list[Card]) -> None:
        """Any card of a hand may be the one that leaves it face down, so all of them join one pool."""
        slot = min(hand) if not is_known(min(hand)) else self._new_pool(())
        self.pools[~slot].update(filter(is_known, hand))
        hand[:] = [slot] * len(hand)

    def _settle(self, slot: Card) -> None:
        """A pool that lies wholly in one hand is no secret any more."""
        pool = self.pools[~slot]
        for name, slots in self.slots.items():
            if is_hand(name) and pool and slots.count(slot) == len(pool):
                slots[:] = [other for other in slots if other != slot] + sorted(pool)
                pool.clear()

    def _new_pool(self, cards: Sequence[Card]) -> Card:
        self.pools.append(set(cards))
        return ~(len(self.pools) - 1)
