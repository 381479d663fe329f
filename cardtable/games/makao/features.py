"""A seat's view of Makao as the inputs of the master's network.

The rival is the seat to act, or the next one on the seat's own turn.
"""

from cardtable.ai.inputs import Inputs
from cardtable.games.makao.clues import CLUBS_MASK, CLUES, Clues, mask_of, masks_of, rank_mask
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.model.card import ACE, HEARTS, JACK, JOKER, KING, QUEEN, RANKS, SUITS

LEARNED_RULES = (
    *("pairs", "jokers", "wild_queens", "kings_cancel", "mixed_attacks", "play_drawn", "first_saves"),
    *("queen_on_call", "demand_queens", "runs", "plain_finish", "play_on"),
)
"""The network is told of these. It meets any other house rule only through what fits and whose turn it is."""
OWN_TURN, NEXT_TURN, PREVIOUS_TURN, FAR_TURN = range(4)
KINDS = 9
_KIND = (0, 0, 0, 1, 2, 3, 3, 3, 3, 3, 3, 4, 5, 6, 7, 8)
"""By rank: 5 to 10 are all alike."""
_RANK_MASKS = {rank: rank_mask(rank) for rank in (*RANKS, JOKER)}
_SPECIAL = {
    rank: f"rank {rank}: unseen, held, may be the rival's"
    for rank in (2, 3, 4, JACK, QUEEN, KING, ACE, JOKER)
}
_SUIT_SHAPES = {
    "held, may be the rival's": (5, 4),
    "unseen": (7,),
    "card, in a set, not alone": (KINDS + 1, 2, 2),
}
_OF_SUIT = [[f"{suit} suit: {fact}" for fact in _SUIT_SHAPES] for suit in ("led", "long", "middle", "short")]

INPUTS = Inputs(
    {
        "hand size": (20,),
        "cards about to be drawn": (8,),
        "rank held: kind, matches, count": (KINDS, 2, 4),
        "rank held: kind, in a set, unseen": (KINDS, 2, 4),
        **dict.fromkeys(_SPECIAL.values(), (5, 2, 2)),
        "own turn, plays needed, rival's size": (2, 8, 7),
        "own turn, ranks that match, plays needed": (2, 4, 6),
        "runs of three": (4,),
        **{
            name: shape
            for names in _OF_SUIT
            for name, shape in zip(names, _SUIT_SHAPES.values(), strict=True)
        },
        "pending, own turn, answers": (5, 2, 4),
        "pending, own turn, rival's chance": (5, 2, 11),
        "can answer, pending, plays needed": (2, 5, 5),
        "own turn, rival's size, rival's chance": (2, 4, 11),
        "own turn, plays needed, rival's chance": (2, 4, 11),
        "whose turn, top card": (4, KINDS),
        "whose turn, attack": (4, 13),
        "whose turn, skips": (4, 5),
        "demanded cards held, binding, plays needed": (4, 3, 5),
        "rival's call stands, rival's size": (3, 4),
        "has drawn": (2,),
        **dict.fromkeys(LEARNED_RULES, ()),
        "decks, rivals": (2, 7),
        "seats out, rivals": (7, 7),
        "own turns to miss": (5,),
        "next seat's turns to miss": (5,),
        "several rivals, next seat's size": (2, 18),
        "previous seat waits, its size": (2, 12),
        "fewest cards of a rival": (10,),
        "always": (),
    }
)
_number = INPUTS.number


class Features:
    """For one view, and the masked states that follow from it."""

    def __init__(self, rules: MakaoRules, clues: Clues) -> None:
        self.rules, self.clues = rules, clues
        self.decks = int(rules.options["decks"])
        self.deck = mask_of(frozenset(rules.deck))
        self._fixed = [_number("always"), *(_number(rule) for rule in LEARNED_RULES if rules.options[rule])]

    def __call__(self, state: MakaoState, seat: int) -> list[int]:
        glance = _Glance(self, state, seat)
        return (
            glance.hand()
            + glance.special_ranks()
            + glance.suits()
            + glance.pile()
            + glance.table()
            + self._fixed
        )


class _Glance:
    """One position. A set of cards is a mask, and a second mask holds those of them that come twice."""

    def __init__(self, features: Features, state: MakaoState, seat: int) -> None:
        self._rules, self._decks, self._state, self._seat = features.rules, features.decks, state, seat
        self._next, self._previous = neighbour(state, seat), neighbour(state, seat, -1)
        self._own_turn = state.to_act == seat
        rival = self._next if self._own_turn else state.to_act
        self._rival_size = len(state.hands[rival])
        self._rival_lacks, self._rival_asked = features.clues.lacks[rival], features.clues.asked[rival]
        held, held_twice = self._held, self._held_twice = masks_of(state.hands[seat])
        piled, piled_twice = masks_of(state.pile)
        self._unseen, self._unseen_twice = features.deck & ~(held | piled), 0
        if self._decks > 1:
            self._unseen_twice = self._unseen
            self._unseen = features.deck & ~(held_twice | piled_twice | held & piled)
        self._ranks = {rank: self._holds(cards) for rank, cards in _RANK_MASKS.items() if held & cards}
        self._to_draw = len(state.hands[seat]) - sum(self._ranks.values())
        pairs = self._rules.playable.pairs
        self._plays = self._to_draw + sum(
            [
                count if rank == JOKER or (count == 2 and not pairs) else 1
                for rank, count in self._ranks.items()
            ]
        )

    def hand(self) -> list[int]:
        matching = self._held & mask_of(self._rules.fitting.matching(self._state))
        found, openings = [], 0
        for rank, count in self._ranks.items():
            cards, kind = _RANK_MASKS[rank], _KIND[rank]
            openings += (matches := matching & cards > 0)
            found.append(_number("rank held: kind, matches, count", kind, matches, count - 1))
            found.append(_number("rank held: kind, in a set, unseen", kind, count > 1, self._hidden(cards)))
        suited = self._held & ~_RANK_MASKS[JOKER] if self._rules.playable.with_runs else 0
        return [
            *found,
            _number("hand size", len(self._state.hands[self._seat]) - 1),
            _number("cards about to be drawn", self._to_draw),
            _number(
                "own turn, plays needed, rival's size", self._own_turn, self._plays - 1, self._rival_size - 1
            ),
            _number("own turn, ranks that match, plays needed", self._own_turn, openings, self._plays - 1),
            _number("runs of three", (suited & suited >> 4 & suited >> 8).bit_count()),
        ]

    def special_ranks(self) -> list[int]:
        found = []
        for rank, name in _SPECIAL.items():
            cards = _RANK_MASKS[rank]
            unseen = -(-self._hidden(cards) // self._decks)
            found.append(_number(name, unseen, rank in self._ranks, self._may_hold(cards & self._unseen) > 0))
        return found

    def suits(self) -> list[int]:
        """The suit to follow comes first and the others by length, so that learning one serves all."""
        state, found = self._state, []
        led = state.top & 3 if state.called_suit == NO_SUIT else state.called_suit
        lengths = [self._holds(CLUBS_MASK << suit) for suit in SUITS]
        order = sorted(SUITS, key=lambda suit: (suit != led, -lengths[suit]))
        for suit, (held, unseen, each_card) in zip(order, _OF_SUIT, strict=True):
            cards = CLUBS_MASK << suit
            found.append(_number(held, lengths[suit], self._may_hold(cards)))
            found.append(_number(unseen, self._hidden(cards) // self._decks // 2))
            for rank, count in self._ranks.items():
                if self._held & cards & _RANK_MASKS[rank]:
                    # K♥ and K♠ are kinds of their own. K♥ takes the place of the Joker, which has no suit.
                    kind = _KIND[JOKER] + suit - HEARTS if rank == KING and suit >= HEARTS else _KIND[rank]
                    found.append(_number(each_card, kind, count > 1, lengths[suit] > 1))
        return found

    def pile(self) -> list[int]:
        state, own, plays, size = self._state, self._own_turn, self._plays, self._rival_size - 1
        fitting = mask_of(self._rules.fitting.cards(state))
        answers, chance = self._holds(fitting), self._tenths_to_hold(fitting)
        called = state.called_suit != NO_SUIT
        pending = 1 if state.attack else 2 if state.skips else 3 if state.demand else 4 if called else 0
        turns = {self._previous: PREVIOUS_TURN, self._next: NEXT_TURN, self._seat: OWN_TURN}
        turn = turns.get(state.to_act, FAR_TURN)
        binding = 0 if not state.demand else 1 if state.demand_turns < state.places.count(0) else 2
        asked = 0 if not self._rival_asked else 2 if self._rival_asked & ~fitting else 1
        return [
            _number("pending, own turn, answers", pending, own, answers),
            _number("pending, own turn, rival's chance", pending, own, chance),
            _number("can answer, pending, plays needed", answers > 0, pending, plays),
            _number("own turn, rival's size, rival's chance", own, size, chance),
            _number("own turn, plays needed, rival's chance", own, plays, chance),
            _number("whose turn, top card", turn, _KIND[state.top >> 2]),
            _number("whose turn, attack", turn, state.attack),
            _number("whose turn, skips", turn, state.skips),
            _number(
                "demanded cards held, binding, plays needed", self._ranks.get(state.demand, 0), binding, plays
            ),
            _number("rival's call stands, rival's size", asked, size),
            _number("has drawn", state.drawn and own),
        ]

    def table(self) -> list[int]:
        hands, missing = self._state.hands, self._state.missing
        sizes = [len(hand) for seat, hand in enumerate(hands) if hand and seat != self._seat]
        others = len(sizes) - 1
        found = [
            _number("decks, rivals", self._decks - 1, others),
            _number("seats out, rivals", len(hands) - 1 - len(sizes), others),
            _number("own turns to miss", missing[self._seat]),
            _number("next seat's turns to miss", missing[self._next]),
            _number("several rivals, next seat's size", others, len(hands[self._next]) - 1),
        ]
        if others:
            behind = self._previous
            found.append(_number("previous seat waits, its size", missing[behind], len(hands[behind]) - 1))
            found.append(_number("fewest cards of a rival", min(sizes) - 1))
        return found

    def _holds(self, among: int) -> int:
        return (self._held & among).bit_count() + (self._held_twice & among).bit_count()

    def _hidden(self, among: int) -> int:
        return (self._unseen & among).bit_count() + (self._unseen_twice & among).bit_count()

    def _may_hold(self, wanted: int) -> int:
        """How many of the rival's cards could be among `wanted`."""
        return max(self._rival_size - [wanted & ~lacks for lacks in self._rival_lacks].count(0), 0)

    def _tenths_to_hold(self, wanted: int) -> int:
        """The chance that the rival holds one of `wanted`: 0 for none at all, then 1 to 10."""
        missing = 10_000
        for index in range(min(self._rival_size, 12)):
            possible = ~self._rival_lacks[index] if index < CLUES else -1
            if choices := self._hidden(possible):
                missing = missing * self._hidden(possible & ~wanted) // choices
        return (10_999 - missing) // 1000
