"""Makao's classic computer player: it draws a kind of card by lot, with weights that suit the position."""

from collections.abc import Mapping
from enum import IntEnum, auto
from random import Random

from cardtable.games.makao.notation import CATCH
from cardtable.games.makao.plays import Cards, is_run, without
from cardtable.games.makao.powers import ANY_CARD, CALL, CANCEL, DELAY, DEMAND, Attack
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_DEMAND, MakaoState
from cardtable.games.makao.turns import neighbour
from cardtable.games.matching import SINGLES
from cardtable.games.powers import Power
from cardtable.model.card import ACE, JACK, JOKER, SUITS, UNSEEN, Card, rank_of, suit_of
from cardtable.model.move import NO_CHOICE, PLAY, Move

SHORT_HAND = 2


class Group(IntEnum):
    PLAIN = auto()
    BATTLE = auto()
    FOUR = auto()
    JACK = auto()
    ACE = auto()
    DEFENDING_KING = auto()
    JOKER = auto()


_GROUPS = {
    DELAY: Group.FOUR,
    DEMAND: Group.JACK,
    CALL: Group.ACE,
    CANCEL: Group.DEFENDING_KING,
    ANY_CARD: Group.JOKER,
}


def _group_of(power: Power | None) -> Group:
    if power is None:
        return Group.PLAIN
    return Group.BATTLE if isinstance(power, Attack) else _GROUPS.get(power, Group.PLAIN)


def roll_group(weights: Mapping[Group, int], roll: int) -> Group:
    """Lays the weights end to end and finds the group that `roll`, counted from 0, falls in."""
    for group, weight in weights.items():
        if roll < weight:
            return group
        roll -= weight
    raise ValueError("The roll must be below the sum of the weights.")


class Classic:
    def __init__(self, rules: MakaoRules) -> None:
        self._rules = rules
        self.groups = {card: _group_of(rules.powers.of.get(card)) for card in rules.deck}

    def move(self, state: MakaoState, rng: Random) -> Move:
        if self._rules.may_catch(state):
            return CATCH
        hand = state.hands[state.to_act]
        grouped: dict[Group, list[Cards]] = {}
        for cards in self._sensible(state):
            grouped.setdefault(self.groups[cards[-1 if is_run(cards) else 0]], []).append(cards)
        if not grouped:
            return self._rules.fallback(state)
        best = {
            group: max(grouped[group], key=lambda cards: (len(cards), _followers(hand, cards)))
            for group in sorted(grouped)
        }
        rival = len(state.hands[neighbour(state, state.to_act)])
        weights = {group: self._weigh(group, cards, hand, rival) for group, cards in best.items()}
        winning = [cards for cards in best.values() if len(cards) == len(hand)]
        cards = winning[0] if winning else best[roll_group(weights, rng.randrange(sum(weights.values())))]
        return self.completed(state, cards)

    def _sensible(self, state: MakaoState) -> list[Cards]:
        """Keeps a card to go out on, where that must be plain, and a Joker until nothing else fits."""
        playable, hand = self._rules.playable, state.hands[state.to_act]
        layings = playable.layings(state)
        if barred := playable.barred_finishes:
            keeping = [
                cards
                for cards in layings
                if len(cards) == len(hand) or not barred.issuperset(without(hand, cards))
            ]
            layings = keeping or layings
        return [cards for cards in layings if cards[0] >> 2 != JOKER] or layings

    def _weigh(self, group: Group, cards: Cards, hand: list[Card], rival: int) -> int:
        """The weight of a group whose best play is `cards`, when the next seat holds `rival` cards."""
        kin = sum(self.groups[card] is group for card in hand)
        suit, copies = _followers(hand, cards), len(cards)
        match group:
            case Group.PLAIN:
                return 20 * copies + 5 * suit + 2 * kin + len(hand)
            case Group.BATTLE:
                return 90 // rival**2 + 5 * kin + 2 * suit + 1
            case Group.FOUR:
                return 40 // rival + 10 * suit + 5 * copies
            case Group.JACK:
                plain = [rank_of(card) for card in hand if self.groups[card] is Group.PLAIN]
                return 30 // rival + 10 * max(map(plain.count, plain), default=0) + 1
            case Group.ACE:
                longest = max(map([suit_of(card) for card in without(hand, cards)].count, SUITS))
                return 20 // len(hand) + 4 * max(longest - suit, 0) + 3 * copies
            case Group.DEFENDING_KING:
                return 20 // len(hand) + 4 * suit + 3 * kin
            case Group.JOKER:
                return 1

    def completed(self, state: MakaoState, cards: Cards) -> Move:
        """`cards` as a move that calls for the suit or rank of which most is kept, and calls Makao."""
        hand = state.hands[state.to_act]
        rank, call, declared = cards[-1] >> 2, NO_CHOICE, UNSEEN
        if rank < JACK and len(cards) == 1 and len(hand) != 2:
            return SINGLES[cards[0]]
        if rank == JOKER:
            declared = self._disguise(state)
            rank = declared >> 2
        if rank == ACE:
            call = max(SUITS, key=_suits(without(hand, cards)).count)
        elif rank == JACK:
            demands = self._rules.playable.demands
            wanted = [
                card >> 2
                for card in without(hand, cards)
                if card >> 2 in demands and card >> 2 != state.demand
            ]
            call = max(wanted, key=wanted.count, default=NO_DEMAND)
        return Move(PLAY, cards, call, len(hand) - len(cards) == 1, declared)

    def _disguise(self, state: MakaoState) -> Card:
        """A Joker attacks in a battle or against a short hand. Otherwise it turns to the longest suit."""
        attacks, hand = self._rules.powers.attacks, state.hands[state.to_act]
        fierce = state.attack or len(state.hands[neighbour(state, state.to_act)]) <= SHORT_HAND
        suits = _suits(hand)

        def merit(card: Card) -> tuple[int, int, bool]:
            aimed_back = self._rules.turns.aims_backward(state, (card,))
            blow = attacks.get(card, 0) if not aimed_back else 0
            return blow if fierce else 0, suits.count(card & 3), card in attacks

        return max(self._rules.playable.disguises(state), key=merit)


def _suits(cards: list[Card]) -> list[int]:
    return [card & 3 for card in cards if card >> 2 != JOKER]


def _followers(hand: list[Card], cards: Cards) -> int:
    """How many of the cards kept share the suit that `cards` leave on top."""
    return _suits(without(hand, cards)).count(suit_of(cards[-1]))
