"""A seat's view of Makao as the inputs of the master's network. `census.py` does the counting."""

from cardtable.ai.inputs import Inputs
from cardtable.games.makao.census import ANY, RANK_MASKS, Census, Pack
from cardtable.games.makao.clues import CLUBS_MASK, Clues, mask_of
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.model.card import ACE, HEARTS, JACK, JOKER, KING, QUEEN, SUITS

LEARNED_RULES = (
    *("pairs", "jokers", "wild_queens", "kings_cancel", "mixed_attacks", "play_drawn", "first_saves"),
    *("queen_on_call", "demand_queens", "runs", "plain_finish", "play_on"),
)
"""The network is told of these. It meets any other house rule only through what fits and whose turn it is."""
OWN_TURN, NEXT_TURN, PREVIOUS_TURN, FAR_TURN = range(4)
KINDS = 9
KIND = (0, 0, 0, 1, 2, 3, 3, 3, 3, 3, 3, 4, 5, 6, 7, 8)
"""By rank: 5 to 10 are all alike."""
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
        "rank held: kind, plays needed, fewest cards of a rival": (KINDS, 4, 4),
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
        "own turn, chance to follow the rival, plays needed": (2, 11, 4),
        "own turn, chance to follow anything, plays needed": (2, 11, 4),
        "whose turn, chance of an attack with no answer, plays needed": (4, 6, 3),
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
        "most cards of a rival": (14,),
        "rivals with fewer cards, with more": (5, 5),
        "leader: is previous, size, chance": (2, 4, 6),
        "after the rival: waits, size, chance": (2, 6, 6),
        "always": (),
    }
)
_number = INPUTS.number


class Features:
    """For one view, and the masked states that follow from it."""

    def __init__(self, pack: Pack, clues: Clues) -> None:
        self._pack, self._clues, self._rules = pack, clues, pack.rules
        self._house_rules = house_rules(pack.rules)

    def __call__(self, state: MakaoState, seat: int) -> list[int]:
        seen = Census(self._pack, self._clues, state, seat)
        found = self._hand(seen) + self._suits(seen) + self._pile(seen) + self._table(seen)
        return found + (_crowd(seen) if len(seen.sizes) > 1 else []) + self._house_rules

    def _hand(self, seen: Census) -> list[int]:
        own, plays, fewest = seen.own_turn, seen.plays - 1, min(seen.sizes) - 1
        matching = seen.held & mask_of(self._rules.fitting.matching(seen.state))
        found, openings = [], 0
        for rank, count in seen.ranks.items():
            cards, kind = RANK_MASKS[rank], KIND[rank]
            openings += (matches := matching & cards > 0)
            found += [
                _number("rank held: kind, matches, count", kind, matches, count - 1),
                _number("rank held: kind, in a set, unseen", kind, count > 1, seen.hidden(cards)),
                _number("rank held: kind, plays needed, fewest cards of a rival", kind, plays, fewest),
            ]
        for rank, name in _SPECIAL.items():
            cards = RANK_MASKS[rank]
            unseen = -(-seen.hidden(cards) // self._pack.decks)
            found.append(_number(name, unseen, rank in seen.ranks, seen.may_hold(cards & seen.unseen)))
        suited = seen.held & ~RANK_MASKS[JOKER] if self._rules.playable.with_runs else 0
        return [
            *found,
            _number("hand size", len(seen.state.hands[seen.seat]) - 1),
            _number("cards about to be drawn", seen.to_draw),
            _number("own turn, plays needed, rival's size", own, plays, seen.rival_size - 1),
            _number("own turn, ranks that match, plays needed", own, openings, plays),
            _number("runs of three", (suited & suited >> 4 & suited >> 8).bit_count()),
        ]

    def _suits(self, seen: Census) -> list[int]:
        """The suit to follow comes first and the others by length, so that learning one serves all."""
        state, found = seen.state, []
        led = state.top & 3 if state.called_suit == NO_SUIT else state.called_suit
        lengths = [seen.holds(CLUBS_MASK << suit) for suit in SUITS]
        order = sorted(SUITS, key=lambda suit: (suit != led, -lengths[suit]))
        for suit, (held, unseen, each_card) in zip(order, _OF_SUIT, strict=True):
            cards = CLUBS_MASK << suit
            found.append(_number(held, lengths[suit], seen.may_hold(cards)))
            found.append(_number(unseen, seen.hidden(cards) // self._pack.decks // 2))
            for rank, count in seen.ranks.items():
                if seen.held & cards & RANK_MASKS[rank]:
                    # K♥ and K♠ are kinds of their own. K♥ takes the place of the Joker, which has no suit.
                    kind = KIND[JOKER] + suit - HEARTS if rank == KING and suit >= HEARTS else KIND[rank]
                    found.append(_number(each_card, kind, count > 1, lengths[suit] > 1))
        return found

    def _pile(self, seen: Census) -> list[int]:
        state, own, plays, size = seen.state, seen.own_turn, seen.plays, seen.rival_size - 1
        fitting, asked = seen.fitting, seen.rival_asked
        answers, chance = seen.holds(fitting), seen.chance_to_hold(seen.rival, fitting)
        called = state.called_suit != NO_SUIT
        pending = 1 if state.attack else 2 if state.skips else 3 if state.demand else 4 if called else 0
        turns = {seen.previous: PREVIOUS_TURN, seen.next: NEXT_TURN, seen.seat: OWN_TURN}
        turn = turns.get(state.to_act, FAR_TURN)
        binding = 0 if not state.demand else 1 if state.demand_turns <= len(seen.sizes) else 2
        demanded, call = seen.ranks.get(state.demand, 0), 0 if not asked else 2 if asked & ~fitting else 1
        threats = self._pack.attacks & ~seen.follows & (fitting if state.to_act == seen.previous else ANY)
        threat = _fifths(seen.chance_to_hold(seen.previous, threats))
        on_rival, on_anything = seen.chance_to_follow(fitting), seen.chance_to_follow(ANY)
        return [
            _number("pending, own turn, answers", pending, own, answers),
            _number("pending, own turn, rival's chance", pending, own, chance),
            _number("can answer, pending, plays needed", answers, pending, plays),
            _number("own turn, rival's size, rival's chance", own, size, chance),
            _number("own turn, plays needed, rival's chance", own, plays, chance),
            _number("own turn, chance to follow the rival, plays needed", own, on_rival, plays - 1),
            _number("own turn, chance to follow anything, plays needed", own, on_anything, plays - 1),
            _number("whose turn, chance of an attack with no answer, plays needed", turn, threat, plays - 1),
            _number("whose turn, top card", turn, KIND[state.top >> 2]),
            _number("whose turn, attack", turn, state.attack),
            _number("whose turn, skips", turn, state.skips),
            _number("demanded cards held, binding, plays needed", demanded, binding, plays),
            _number("rival's call stands, rival's size", call, size),
            _number("has drawn", state.drawn and own),
        ]

    def _table(self, seen: Census) -> list[int]:
        hands, missing, others = seen.state.hands, seen.state.missing, len(seen.sizes) - 1
        return [
            _number("decks, rivals", self._pack.decks - 1, others),
            _number("seats out, rivals", len(hands) - 1 - len(seen.sizes), others),
            _number("own turns to miss", missing[seen.seat]),
            _number("next seat's turns to miss", missing[seen.next]),
            _number("several rivals, next seat's size", others, len(hands[seen.next]) - 1),
        ]


def house_rules(rules: MakaoRules) -> list[int]:
    return [_number("always"), *(_number(rule) for rule in LEARNED_RULES if rules.options[rule])]


def _crowd(seen: Census) -> list[int]:
    """What matters only with several rivals. The leader is the first of those with the fewest cards."""
    state, sizes, previous = seen.state, seen.sizes, seen.previous
    hands, missing, own, fewest = state.hands, state.missing, len(state.hands[seen.seat]), min(sizes)
    ahead, behind = sum([size < own for size in sizes]), sum([size > own for size in sizes])
    leader = seen.next
    while len(hands[leader]) > fewest:
        leader = neighbour(state, leader)
    chance = _fifths(seen.chance_to_hold(leader, seen.fitting))
    found = [
        _number("previous seat waits, its size", missing[previous], len(hands[previous]) - 1),
        _number("fewest cards of a rival", fewest - 1),
        _number("most cards of a rival", max(sizes) - 1),
        _number("rivals with fewer cards, with more", ahead, behind),
        _number("leader: is previous, size, chance", leader == previous, fewest - 1, chance),
    ]
    if (after := neighbour(state, seen.rival)) != seen.seat:
        size, chance = len(hands[after]) - 1, _fifths(seen.chance_to_hold(after, seen.fitting))
        found.append(_number("after the rival: waits, size, chance", missing[after], size, chance))
    return found


def _fifths(tenths: int) -> int:
    return (tenths + 1) // 2
