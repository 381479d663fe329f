"""What a seat of Makao can count: its own cards, the unseen ones, and who is likely to hold them.

A set of cards is a mask, and a second mask holds those of them that come twice. A chance is in tenths.
"""

from cardtable.games.makao.clues import CLUES, LOWEST_CARD, Clues, mask_of, masks_of, rank_mask
from cardtable.games.makao.powers import CALL, DELAY, DEMAND
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.model.card import BLACK_JOKER, JOKER, RANKS
from cardtable.model.deck import STANDARD_DECK

ANY = -1
"""The mask of every card."""
RANK_MASKS = {rank: rank_mask(rank) for rank in (*RANKS, JOKER)}


class Pack:
    """What holds for every position under one set of rules."""

    def __init__(self, rules: MakaoRules) -> None:
        self.rules, self.decks = rules, int(rules.options["decks"])
        self.cards, self.attacks = masks_of(rules.deck)[0], masks_of(rules.powers.attacks)[0]
        self.follows = [0] * (BLACK_JOKER + 1)
        """By card, those on which it fits when they have just been played, whatever they call."""
        for top in STANDARD_DECK:
            state, power = rules.blank(), rules.powers.of.get(top)
            state.pile.append(top)
            state.attack, state.skips = rules.powers.attacks.get(top, 0), int(power is DELAY)
            for card in rules.fitting.cards(state):
                if power not in (DEMAND, CALL) or card >> 2 in (top >> 2, JOKER):
                    self.follows[card] |= 1 << top - LOWEST_CARD


class Census:
    """One position. The rival is the seat to act, or the next one on the seat's own turn."""

    def __init__(self, pack: Pack, clues: Clues, state: MakaoState, seat: int) -> None:
        self.state, self.seat, self.own_turn = state, seat, state.to_act == seat
        self.next, self.previous = neighbour(state, seat), neighbour(state, seat, -1)
        self.rival = self.next if self.own_turn else state.to_act
        self.rival_size, self.rival_asked = len(state.hands[self.rival]), clues.asked[self.rival]
        self.sizes = [len(hand) for each, hand in enumerate(state.hands) if hand and each != seat]
        """Of the other hands still in."""
        self.fitting, self._lacks = mask_of(pack.rules.fitting.cards(state)), clues.lacks

        hand = state.hands[seat]
        self.held, self._held_twice = held, held_twice = masks_of(hand)
        piled, piled_twice = masks_of(state.pile)
        self.unseen, self._unseen_twice = pack.cards & ~(held | piled), 0
        if pack.decks > 1:
            self._unseen_twice = self.unseen
            self.unseen = pack.cards & ~(held_twice | piled_twice | held & piled)

        self.follows = 0
        """The cards on which one of the hand is sure to fit."""
        for card in hand:
            self.follows |= pack.follows[card] if card > 0 else 0
        self.ranks = {rank: self.holds(cards) for rank, cards in RANK_MASKS.items() if held & cards}
        self.to_draw = len(hand) - sum(self.ranks.values())
        smallest_set = 2 if pack.rules.playable.pairs else 3
        self.plays = self.to_draw + sum(
            [1 if count >= smallest_set and rank != JOKER else count for rank, count in self.ranks.items()]
        )
        """How many it needs to go out."""

    def holds(self, among: int) -> int:
        return (self.held & among).bit_count() + (self._held_twice & among).bit_count()

    def hidden(self, among: int) -> int:
        return (self.unseen & among).bit_count() + (self._unseen_twice & among).bit_count()

    def chance_to_follow(self, among: int) -> int:
        """That the hand can follow an unseen card of `among`."""
        return -(-10 * self.hidden(self.follows & among) // max(self.hidden(among), 1))

    def may_hold(self, wanted: int) -> int:
        """How many of the rival's cards could be among `wanted`."""
        return max(self.rival_size - [wanted & ~lacks for lacks in self._lacks[self.rival]].count(0), 0)

    def chance_to_hold(self, seat: int, wanted: int) -> int:
        """That `seat` holds one of `wanted`. 0 stands for none at all."""
        missing = 10_000
        for index in range(min(len(self.state.hands[seat]), 12)):
            possible = ~self._lacks[seat][index] if index < CLUES else ANY
            if choices := self.hidden(possible):
                missing = missing * self.hidden(possible & ~wanted) // choices
        return (10_999 - missing) // 1000
