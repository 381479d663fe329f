"""Teaches a `LearnedMaster` the worth of a position: it plays itself, and learns from its games by TD(λ)."""

from collections import deque
from contextlib import suppress
from itertools import chain, repeat
from random import Random

import numpy as np
import optax

from cardtable.ai.playout import final_outlook
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.match import Match
from scripts.training.learner import Learner, logistic

FIRST_DEAL = 10**9
"""Far from the deals that tuning and the benchmarks use."""
BATCH = 256
REMEMBERED = 200_000
TRACE = 0.8
PATIENCE = 0.991
"""What each further move leaves of the merit. The chance and the standing are never discounted."""
MERIT = 2
STRAYING = 0.02
"""How often the network moves at random, so that it meets the moves it has written off."""
PLAIN_SEATS = 0.1
"""The share of seats that `normal` takes, so that the network meets other habits than its own."""
MOVES_PER_SEAT = 150
SEAT_SHARES = {2: 10, 3: 2, 4: 6, 5: 1, 6: 1, 7: 0.2, 8: 0.3}


def random_rules(game_ids, rng):
    """Mostly a game as it comes, then its presets, then any house rules at all."""
    game, lot = GAMES[rng.choice(game_ids)], rng.random()
    seats = rng.choices(list(SEAT_SHARES), list(SEAT_SHARES.values()))[0]
    options = dict(rng.choice(game.presets).changes) if lot > 0.5 else {}
    if lot > 0.85:
        options |= {option.name: rng.choice(option.values) for option in game.options if rng.random() < 0.4}
    for decks in (options.get("decks", 1), 2):
        with suppress(ValueError):  # too many seats, or an impossible mix
            return game.rules(seats, options | {"decks": decks})
    return random_rules(game_ids, rng)


class Game:
    """One game, whose questions to the network are asked together with those of many others."""

    def __init__(self, rules, rng, plain_seats=PLAIN_SEATS):
        self.match, self._rng = Match.dealt(rules, FIRST_DEAL + rng.getrandbits(48)), rng
        self._tactics = find_tactics(rules.game, rules.seats, rules.options)
        self._master = self._tactics.master()
        self._plain = [rng.random() < plain_seats for _ in range(rules.seats)]
        self._steps = [[] for _ in range(rules.seats)]
        self._outcomes = {}

    @property
    def under_way(self):
        return self.match.to_act is not None and len(self.match.turns) < MOVES_PER_SEAT * self.match.seats

    def questions(self):
        """The positions that the moves of the seat to act lead to, as inputs."""
        view = self.match.view(self.match.to_act)
        state, read = self.match.rules.masked(view), self._master.reader(view)
        moves = (
            [self._tactics.normal(state, self._rng)] if self._plain[view.seat] else self._master.moves(state)
        )
        self._outcomes = {
            (move, self._master.handicap(state, move)): [
                (share, after, None if after.places[view.seat] else read(after, view.seat))
                for after, share in self._master.foresee(state, move)
            ]
            for move in moves
        }
        return [inputs for outcomes in self._outcomes.values() for *_, inputs in outcomes if inputs]

    def move(self, answers):
        """Takes the network's verdicts on its questions from `answers`."""
        seat, verdicts = self.match.to_act, {}
        for choice, outcomes in self._outcomes.items():
            verdicts[choice] = sum(
                share * (next(answers) if inputs else self._final(after.places, seat))
                for share, after, inputs in outcomes
            )
        best = max(verdicts, key=lambda choice: verdicts[choice][MERIT] - choice[1])
        chosen = self._rng.choice(list(verdicts)) if self._rng.random() < STRAYING else best
        self.match.play(self.match.rules.write(chosen[0]))
        (*_, inputs), *others = self._outcomes[chosen]
        if others:
            view = self.match.view(seat)
            inputs = not view.places[seat] and self._master.reader(view)(self.match.rules.masked(view), seat)
        if inputs and (not self._plain[seat] or all(self._plain)):
            self._steps[seat].append((inputs, verdicts[chosen], chosen != best))

    def examples(self):
        """Walks back from the end. A stray move says nothing of the positions before it."""
        places = self.match.still().places
        for seat, steps in enumerate(self._steps):
            later = self._final(places, seat) if places[seat] else None
            for inputs, verdict, strayed in reversed(steps):
                if later is not None:
                    yield inputs, later
                blend = verdict if later is None else TRACE * later + (1 - TRACE) * verdict
                later = None if strayed else blend * (1, 1, PATIENCE)

    def _final(self, places, seat):
        end = final_outlook(self.match.rules, tuple(places), seat)
        return np.array([end.chance, end.standing, end.worth])


def loss(logits, targets):
    return optax.sigmoid_binary_cross_entropy(logits, targets).sum(1)


class SelfPlay:
    games_a_round = 192
    GAMES_A_TABLE = 4
    """Setting up a table's rules and tactics costs as much as a game."""

    def __init__(self, game_ids, model, rng, watching=0, repeats=0):
        """For `watching` rounds it learns from `normal`'s games, since random weights hoard without end.

        An example costs far more to make than to learn from, so each comes round about `repeats` more times.
        """
        self._game_ids, self._rng = game_ids, Random(int(rng.integers(2**63)))
        self._plain_seats = chain(repeat(1, watching), repeat(PLAIN_SEATS))
        self._learner, self._repeats = Learner(model, loss), repeats
        self._examples = deque(maxlen=REMEMBERED if repeats else 0)

    def play_round(self, rate, _done):
        model, rng, plain_seats = self._learner.model, self._rng, next(self._plain_seats)
        tables = [random_rules(self._game_ids, rng) for _ in range(self.games_a_round // self.GAMES_A_TABLE)]
        live = games = [Game(rules, rng, plain_seats) for rules in tables for _ in range(self.GAMES_A_TABLE)]
        while live := [game for game in live if game.under_way]:
            positions = [inputs for game in live for inputs in game.questions()]
            answers = iter(logistic(model.logits(model.amounts(positions))) if positions else ())
            for game in live:
                game.move(answers)
        new = [example for game in games for example in game.examples()]
        self._examples += new
        examples = new + rng.choices(list(self._examples), k=self._repeats * len(new))
        rng.shuffle(examples)
        for start in range(0, len(examples) - BATCH + 1, BATCH):
            positions, targets = zip(*examples[start : start + BATCH], strict=True)
            self._learner.learn(rate, model.amounts(positions), np.float32(targets))
        return {"moves a game": np.mean([len(game.match.turns) for game in games])}
