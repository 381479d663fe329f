"""What one observer knows of the piles, and how events change that.

A card the observer cannot know is a hidden slot, written as the negative number `~pool`. A pool is the
cards that may fill its slots, in any order. It holds more cards than slots when some are out of play. With
two decks a card's twin is the same number, so nothing can tell the two apart.
"""

from collections import Counter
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
    pools: tuple[tuple[Card, ...], ...]
    """Each is sorted."""

    @classmethod
    def at_a_glance(
        cls, observer: int, piles: Piles, sees: Callable[[str], bool], suspects: Collection[Card]
    ) -> "Memory":
        """The memory of someone who sees some piles whole and nothing of the others."""
        slots = {name: cards if sees(name) else (~0,) * len(cards) for name, cards in piles.items()}
        unseen = Counter(suspects) - Counter(card for cards in slots.values() for card in cards)
        return _Notes(cls(observer, slots, (tuple(unseen.elements()),))).memory()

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
        left = [Counter(pool) for pool in self.pools]
        doubtful: Counter[Card] = Counter()
        for name, slots in self.slots.items():
            if any(not is_known(slot) and ~slot >= len(left) for slot in slots):
                return False
            unordered = is_hand(name) and name != hand_name(self.observer)
            groups = [(slots, piles[name])] if unordered else zip(zip(slots), zip(piles[name]), strict=True)
            if not all(self._account(*group, left, doubtful) for group in groups):
                return False
        in_pools = sum(left, Counter())
        return all(min(pool.values(), default=0) >= 0 for pool in left) and doubtful <= in_pools

    def _account(
        self, slots: Sequence[Card], cards: Sequence[Card], left: list[Counter[Card]], doubtful: Counter[Card]
    ) -> bool:
        """Strikes `cards` off the pools of `slots`. A twin that may be of either pool is doubtful."""
        room = Counter(slots)
        for card in cards:
            if room[card] > 0:
                room[card] -= 1
                continue
            homes = [slot for slot in room if not is_known(slot) and card in self.pools[~slot]]
            if len(homes) == 1:
                room[homes[0]] -= 1
                left[~homes[0]][card] -= 1
            elif homes:
                doubtful[card] += 1
            else:
                return False
        return all(count == 0 if is_known(slot) else count >= 0 for slot, count in room.items())


class _Notes:
    """A memory while it is being changed."""

    def __init__(self, memory: Memory) -> None:
        self.observer = memory.observer
        self.slots = {name: list(slots) for name, slots in memory.slots.items()}
        self.pools = [list(pool) for pool in memory.pools]

    def memory(self) -> Memory:
        own = hand_name(self.observer)
        slots = {
            # Another seat's hand has no order that could give a card away.
            name: tuple(sorted(slots, reverse=True) if is_hand(name) and name != own else slots)
            for name, slots in self.slots.items()
        }
        return Memory(self.observer, slots, tuple(tuple(sorted(pool)) for pool in self.pools))

    def watch(self, event: Event) -> None:
        match event:
            case Moved():
                self.slots[event.target] += [self._take(event, card) for card in event.cards]
            case Turned(pile, card) if not is_known(slot := self.slots[pile][-1]):
                self.slots[pile][-1] = card
                self.pools[~slot].remove(card)
                self._settle(slot)
            case Shuffled(source, target, cards):
                del self.slots[source][: len(cards)]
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
        candidates = source if is_hand(event.source) else [source[-1 if event.index is None else event.index]]
        slot, *others = {each for each in candidates if not is_known(each) and card in self.pools[~each]}
        slot = self._merge([slot, *others]) if others else slot
        self.pools[~slot].remove(card)
        topmost = len(source) - 1 - source[::-1].index(slot)
        del source[topmost if event.index is None else event.index]
        return card

    def _merge(self, slots: Sequence[Card]) -> Card:
        """A card whose twins lie in two pools may have come from either, so the pools become one."""
        kept = max(slots)
        for slot in set(slots) - {kept}:
            self.pools[~kept] += self.pools[~slot]
            self.pools[~slot].clear()
        for pile in self.slots.values():
            pile[:] = [kept if slot in slots else slot for slot in pile]
        return kept

    def _conceal(self, hand: list[Card]) -> None:
        """Any card of a hand may be the one that leaves it face down, so all of them join one pool."""
        slot = min(hand) if not is_known(min(hand)) else self._new_pool(())
        self.pools[~slot].extend(filter(is_known, hand))
        hand[:] = [slot] * len(hand)

    def _settle(self, slot: Card) -> None:
        """A pool that lies wholly in one hand is no secret any more."""
        pool = self.pools[~slot]
        for name, slots in self.slots.items():
            if is_hand(name) and pool and slots.count(slot) == len(pool):
                slots[:] = [other for other in slots if other != slot] + sorted(pool)
                pool.clear()

    def _new_pool(self, cards: Sequence[Card]) -> Card:
        self.pools.append(list(cards))
        return ~(len(self.pools) - 1)
