"""Pairs of games that differ only in cards hidden from one observer, and that go on looking alike to it.

Whatever reaches that observer must be the same for both games of a pair:

    for pair in pairs(game, observer=0):
        one, other = (watch(pair.begin(side), pair.turns(side)) for side in SIDES)
        assert one == other
"""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.card import is_known
from cardtable.model.events import NOBODY
from cardtable.model.match import Match
from cardtable.model.pile import STOCK
from cardtable.model.position import Position
from tests.games.helpers import accepts

SIDES = (0, 1)
_FEWEST_TURNS, _TURNS, _DEALS, _SWAPS, _TRIES = 5, 6, 200, 3, 8


@dataclass(frozen=True)
class Pair:
    played: tuple[Match, Match]
    observer: int

    @property
    def options(self):
        return self.played[0].rules.options

    def begin(self, side):
        return self.played[side].rewound(0)

    def turns(self, side):
        """Each is a seat and its moves: one, and any second decisions that hidden cards gave it."""
        turns = []
        for turn in self.played[side].turns:
            if not turn.finishes_a_move:
                turns.append((turn.seat, []))
            turns[-1][1].append(turn.move)
        return turns

    @property
    def uneven(self):
        """Whether a hidden card gave a second decision in one game, and not in the other."""
        return any(len(a) != len(b) for (_, a), (_, b) in zip(*map(self.turns, SIDES), strict=True))

    @property
    def forced_in_one(self):
        """Whether another seat had no choice in one game, but did in the other."""
        forced = [
            [
                len(match.rewound(moves).legal_moves()) == 1
                for moves, turn in enumerate(match.turns)
                if turn.seat != self.observer
            ]
            for match in self.played
        ]
        return not self.uneven and forced[0] != forced[1]


@cache
def pairs(game_id, observer=0):
    """One for each of a few mixes of options, which between them have every value of every option.

    A mix that a seat sees from the deal, an onlooker sees near the end, and the other way round.
    """
    game = GAMES[game_id]
    seats = min(3, game.seats[-1])
    return [
        _telling_pair(
            game.rules(seats, options),
            observer,
            late=(number + 1) // 2 % 2 != (observer == NOBODY),
            forced=number < 2,
        )
        for number, options in enumerate(_every_value(game, seats))
    ]


def _telling_pair(rules, observer, *, late, forced):
    """One that lasts and has something to give away: a second decision, or else a `forced` move."""
    forced = forced and not rules.hands_dealt_open
    for deal in range(_DEALS):
        start = _near_the_end(rules, deal) if late else Match.dealt(rules, deal, first=1)
        pair = _pair(start, observer)
        second_decisions = rules.discreet() is not rules and start.opening.piles[STOCK]
        telling = pair.uneven if second_decisions else not forced or pair.forced_in_one
        telling = telling and pair.played[0].still() != pair.played[1].still()
        if len(pair.turns(0)) >= _FEWEST_TURNS and telling:
            return pair
    raise AssertionError(f"No pair was found for {rules.options}.")


def _every_value(game, seats):
    rng = Random(game.id)
    drawn = ({option.name: rng.choice(option.values) for option in game.options} for _ in range(300))
    possible = [game.rules(seats).options, *(each for each in drawn if accepts(game, seats, each))]
    found, wanted = possible[:1], {item for options in possible for item in options.items()}
    while wanted := wanted - found[-1].items():
        found.append(max(possible, key=lambda options: len(wanted & options.items())))
    return found


def _near_the_end(rules, deal):
    """A game that opens a few turns before another one ended, with nothing remembered of that."""
    tactics, rng = find_tactics(rules.game, rules.seats, rules.options), Random(deal)
    state, states = rules.deal(rng.shuffle, 1), []
    while not any(state.places):
        if not rules.mid_move(state):
            states.append(state.copy())
        rules.apply(state, tactics.normal(state, rng), rng.shuffle)
    late = states[-_TURNS - 2 :][0]
    return Match(rules, deal, Position.opening(rules, late, 0, open_hands=rules.hands_dealt_open))


def _pair(one, observer):
    rules, deal, rng = one.rules, one.deal, Random(one.deal)
    other = Match(rules, deal, _with_hidden_cards_swapped(one, observer, rng))
    assert seen(one, observer) == seen(other, observer)
    for _ in range(_TURNS):
        if one.result or not (following := _alike_turns(one, other, observer, rng)):
            break
        one, other = following
    return Pair((one, other), observer)


def _with_hidden_cards_swapped(match, observer, rng):
    rules, opening = match.rules, match.opening
    piles = {name: list(cards) for name, cards in opening.piles.items()}
    slots = seen(match, observer).memory.slots
    hidden = [(name, at) for name in piles for at, slot in enumerate(slots[name]) if not is_known(slot)]
    held, stock = ([each for each in hidden if (each[0] == STOCK) == wanted] for wanted in (False, True))
    # The cards that matter soonest: some that are held, and some that are about to be drawn.
    swapped = [*rng.sample(held, min(len(held), _SWAPS)), *rng.sample(stock[-6:], min(len(stock), _SWAPS))]
    for a, i in swapped:
        b, j = rng.choice(stock or held)
        piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
    state = replace(opening, piles=piles).state(rules)
    return Position.opening(rules, state, opening.shuffles, open_hands=rules.hands_dealt_open)


def seen(match, observer):
    return match.public_view() if observer == NOBODY else match.view(observer)


def _alike_turns(one, other, observer, rng):
    """Both games a turn later, by the same move or by moves that the observer cannot tell apart."""
    moves = one.legal_moves()
    for move in rng.sample(moves, min(len(moves), _TRIES)):
        # Only a move that hides something can look like another.
        after = _after(one, move)
        hides = after.open_view().history != after.public_view().history and move in other.legal_moves()
        others = [each for each in other.legal_moves() if each.split()[0] == move.split()[0]]
        guesses = rng.sample(others, min(len(others), 3)) if hides and one.to_act != observer else []
        for twin in (_after(other, each) for each in [*guesses, move] if not other.why_not(each)):
            if not (after.result or twin.result) and seen(after, observer) == seen(twin, observer):
                return after, twin
    return None


def _after(match, move):
    """Any second decision is declined."""
    match = match.rewound(len(match.turns))
    match.play(move)
    if match.mid_move:
        match.play(match.legal_moves()[-1])
    return match
