"""Makao's classic computer player: it draws a kind of card by lot, with weights that suit the position."""

from collections.abc import Mapping
from enum import Enum, auto
from random import Random

from cardtable.games.makao.fitting import ATTACKS, DEFENDING_KINGS
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_DEMAND, MakaoState
from cardtable.model.card import ACE, JACK, SUITS, Card, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.move import NO_CHOICE, PLAY, Move


class Group(Enum):
    PLAIN = auto()
    BATTLE = auto()
    FOUR = auto()
    JACK = auto()
    ACE = auto()
    DEFENDING_KING = auto()


def _group_of(card: Card) -> Group:
    if card in ATTACKS:
        return Group.BATTLE
    if card in DEFENDING_KINGS:
        return Group.DEFENDING_KING
    return {4: Group.FOUR, JACK: Group.JACK, ACE: Group.ACE}.get(rank_of(card), Group.PLAIN)


GROUPS = {card: _group_of(card) for card in STANDARD_DECK}


def classic_move(rules: MakaoRules, state: MakaoState, rng: Random) -> Move:
    hand = state.hands[state.to_act]
    runs: dict[Group, list[tuple[Card, ...]]] = {}
    for run in rules.runs(state):
        runs.setdefault(GROUPS[run[0]], []).append(run)
    if not runs:
        return rules.fallback(state)
    best = {
        group: max(runs[group], key=lambda run: (len(run), _followers(hand, run)))
        for group in Group
        if group in runs
    }
    rival = len(state.hands[(state.to_act + 1) % rules.seats])
    weights = {group: weigh(group, run, hand, rival) for group, run in best.items()}
    winning = [run for run in best.values() if len(run) == len(hand)]
    run = winning[0] if winning else best[roll_group(weights, rng.randrange(sum(weights.values())))]
    return with_call(rules, state, run)


def roll_group(weights: Mapping[Group, int], roll: int) -> Group:
    """Lays the weights end to end and finds the group that `roll`, counted from 0, falls in."""
    for group, weight in weights.items():
        if roll < weight:
            return group
        roll -= weight
    raise ValueError("The roll must be below the sum of the weights.")


def weigh(group: Group, run: tuple[Card, ...], hand: list[Card], rival: int) -> int:
    """The weight of a group whose best play is `run`, when the next seat holds `rival` cards."""
    kin = sum(GROUPS[card] is group for card in hand)
    suit, copies = _followers(hand, run), len(run)
    match group:
        case Group.PLAIN:
            return 20 * copies + 5 * suit + 2 * kin + len(hand)
        case Group.BATTLE:
            return 90 // rival**2 + 5 * kin + 2 * suit + 1
        case Group.FOUR:
            return 40 // rival + 10 * suit + 5 * copies
        case Group.JACK:
            plain = [rank_of(card) for card in hand if GROUPS[card] is Group.PLAIN]
            return 30 // rival + 10 * max(map(plain.count, plain), default=0) + 1
        case Group.ACE:
            longest = max(sum(suit_of(card) == each for card in hand if card not in run) for each in SUITS)
            return 20 // len(hand) + 4 * max(longest - suit, 0) + 3 * copies
        case Group.DEFENDING_KING:
            return 20 // len(hand) + 4 * suit + 3 * kin


def _followers(hand: list[Card], run: tuple[Card, ...]) -> int:
    """How many of the cards kept share the suit that `run` leaves on top."""
    return sum(suit_of(card) == suit_of(run[-1]) for card in hand if card not in run)


def with_call(rules: MakaoRules, state: MakaoState, run: tuple[Card, ...]) -> Move:
    """`run` as a move that calls for the suit or rank of which most is kept, and calls Macao."""
    hand = state.hands[state.to_act]
    rank, call = run[0] >> 2, NO_CHOICE
    if rank == ACE:
        call = max(SUITS, key=[card & 3 for card in hand if card not in run].count)
    elif rank == JACK:
        wanted = [card >> 2 for card in hand if card >> 2 in rules.demands and card >> 2 != state.demand]
        call = max(wanted, key=wanted.count, default=NO_DEMAND)
    return Move(PLAY, run, call, len(hand) - len(run) == 1)
