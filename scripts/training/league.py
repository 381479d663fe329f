"""Teaches a mixed strategy for Win Lane: the master plays itself, and a growing pool of best responses.

Self-play alone leaves holes where it never goes. A best response starts as a copy of the master and learns
only to beat it, so it leads the master to those holes. Its copies in the pool keep them from opening again.

The network gives each move a preference, an expected score and a chance of a draw. Preferences learn by
policy gradient with a bonus for mixing. The scores steady that gradient, and serve the coach.
"""

from typing import NamedTuple

import jax
import numpy as np
import optax

from cardtable.ai.playout import final_outlook
from cardtable.games.catalogue import GAMES
from cardtable.games.winlane.features import MOVES, VARIANTS, Play, features, outputs_of
from cardtable.games.winlane.master import RARE
from cardtable.model.rules import OVER
from scripts.training.learner import Learner, Model, logistic

BATCH = 256
TABLES = [GAMES["winlane"].rules(2, {"level": level, "bursts": bursts}) for level, bursts in VARIANTS]
TABLE_SHARES = (0.72, 0.14, 0.07, 0.07)
TRACE = 0.8
POLICY_WEIGHT, HEAD_WEIGHTS = 3.0, np.float32([1, 0.2])
RESPONSE_MIXING, RESPONSE_RATE = 0.006, 1e-3
OWN_GAMES, RESPONSE_GAMES, POOL_GAMES = 384, 128, 32
CAREER = 200
"""The rounds after which a best response joins the pool, and a new one starts."""
MEMORY = 0.1
"""Each step overshoots the right mix one way or another, so the last of them, by this share, are averaged."""


class Player(NamedTuple):
    model: Model
    straying: float = 0.0
    rare: float = 0.0
    """Moves that it likes less than this share of its favourite are never made."""


class Turn(NamedTuple):
    """One player's decisions at one turn of a batch of games."""

    games: np.ndarray
    seats: np.ndarray
    amounts: np.ndarray
    legal: np.ndarray
    policy: np.ndarray
    guesses: np.ndarray
    moves: np.ndarray
    ratios: np.ndarray
    """How much likelier the policy is to make that move than the player was, straying included."""


def decide(player, games, seats, positions, legal, rng):
    amounts, rows = player.model.amounts(positions), np.arange(len(games))
    logits = player.model.logits(amounts).reshape(-1, 3, MOVES)
    preferences = np.where(legal, logits[:, 0], -np.inf)
    odds = np.exp(preferences - preferences.max(1, keepdims=True))
    odds *= odds >= player.rare
    policy = odds / odds.sum(1, keepdims=True)
    tried = (1 - player.straying) * policy + player.straying * legal / legal.sum(1, keepdims=True)
    ceilings = tried.cumsum(1)
    moves = (ceilings > rng.random((len(rows), 1)) * ceilings[:, -1:]).argmax(1)
    guesses = logistic(logits[:, 1:]).transpose(0, 2, 1)
    return Turn(
        games, seats, amounts, legal, policy, guesses, moves, policy[rows, moves] / tried[rows, moves]
    )


def play(players, tables, rng):
    """A game at each table. The first player takes the seats in turn, and leads two games in every four.

    Returns each player's turns, and each seat's score and whether it drew.
    """
    states = [rules.deal(list.sort, game // 2 % 2 ^ game % 2) for game, rules in enumerate(tables)]
    plays, turns = [[] for _ in tables], ([], [])
    while any(state.to_act != OVER for state in states):
        for side, player in enumerate(players):
            games = [game for game, state in enumerate(states) if state.to_act == side ^ game % 2]
            if not games:
                continue
            asked = [(tables[game], plays[game], states[game].to_act) for game in games]
            choices = [{number: move for move, number in outputs_of(*each).items()} for each in asked]
            legal = np.zeros(len(games) * MOVES, bool)
            legal[[row * MOVES + number for row, choice in enumerate(choices) for number in choice]] = True
            positions, seats = [features(*each) for each in asked], np.array([seat for *_, seat in asked])
            turn = decide(player, np.array(games), seats, positions, legal.reshape(-1, MOVES), rng)
            turns[side].append(turn)
            for game, choice, number in zip(games, choices, turn.moves.tolist(), strict=True):
                move, state = choice[number], states[game]
                plays[game].append(Play(state.to_act, move.choice, *move.cards))
                tables[game].apply(state, move, list.sort)
    ends = [
        [final_outlook(rules, tuple(state.places), seat)[::2] for seat in range(2)]
        for rules, state in zip(tables, states, strict=True)
    ]
    return turns, np.float32(ends)


def scores_of(ends):
    """The first player's, in each game."""
    games = np.arange(len(ends))
    return ends[games, games % 2, 0]


def lessons_of(turns, ends):
    """Walks back from the end. A seat looks only to its own next turn, as the other's ignores its secrets."""
    ahead, lessons = ends.copy(), []
    for turn in reversed(turns):
        rows, targets = np.arange(len(turn.games)), ahead[turn.games, turn.seats]
        surprises = targets - turn.guesses[rows, turn.moves]
        gains = turn.policy * turn.guesses[..., 0]
        gains[rows, turn.moves] += turn.ratios * surprises[:, 0]
        expected = (turn.policy[..., None] * turn.guesses).sum(1)
        ahead[turn.games, turn.seats] = expected + TRACE * np.minimum(turn.ratios, 1)[:, None] * surprises
        advantages = gains - turn.policy * gains.sum(1, keepdims=True)
        lessons.append((turn.amounts, turn.legal, advantages, turn.moves, targets))
    return lessons


def loss(logits, legal, advantages, moves, targets, mixing):
    heads = logits.reshape(-1, 3, MOVES)
    logs = jax.nn.log_softmax(jax.numpy.where(legal, heads[:, 0], -1e9))
    policy = mixing * (jax.numpy.exp(logs) * logs).sum(1) - (advantages * logs).sum(1)
    guesses = (heads[:, 1:] * jax.nn.one_hot(moves, MOVES)[:, None]).sum(2)
    return POLICY_WEIGHT * policy + optax.sigmoid_binary_cross_entropy(guesses, targets) @ HEAD_WEIGHTS


def learn(learner, lessons, rate, mixing):
    columns = [np.concatenate(column) for column in zip(*lessons, strict=True)]
    learner.learn(rate, *columns, np.full(len(columns[0]), mixing, np.float32))


def best_response(master, games, rng):
    """The player that `games` of the first level teach to beat the master, as the game plays it."""
    learner, rounds = Learner(master.copy(), loss), max(games // BATCH, 1)
    players = Player(learner.model, straying=0.05), Player(master, rare=RARE)
    for left in np.linspace(1, 0, rounds, endpoint=False):
        (turns, _), ends = play(players, TABLES[:1] * BATCH, rng)
        learn(learner, lessons_of(turns, ends), rate=1e-3 * (left + 0.02), mixing=0.012 * left)
    return Player(learner.model, rare=1)


class League:
    games_a_round = OWN_GAMES + RESPONSE_GAMES + POOL_GAMES

    def __init__(self, model, rng, mixing, straying):
        """The master's bonus for entropy and its share of random moves, each at the start and at the end.

        Much mixing leaves fewer holes, but gives more away.
        """
        self._mixing, self._straying = mixing, straying
        self._master, self._response = Learner(model.copy(), loss), Learner(model.copy(), loss)
        self._average, self._pool = model, [Player(model.copy())]
        self._rng, self._rounds = rng, 0

    def play_round(self, rate, done):
        master = Player(self._master.model, np.interp(done, (0, 1), self._straying))
        (turns, answers), ends = self._play(RESPONSE_GAMES, master, Player(self._response.model, 0.05))
        learn(self._response, lessons_of(answers, ends), RESPONSE_RATE, RESPONSE_MIXING)
        lessons, score = lessons_of(turns, ends), scores_of(ends).mean()
        (turns, _), ends = self._play(POOL_GAMES, master, self._pool[self._rng.integers(len(self._pool))])
        lessons += lessons_of(turns, ends)
        (turns, answers), ends = self._play(OWN_GAMES, master, master)
        lessons += lessons_of(turns, ends) + lessons_of(answers, ends)
        first, last = self._mixing
        mixing = first * (last / first) ** done
        for half in range(2):
            learn(self._master, [[column[half::2] for column in each] for each in lessons], rate, mixing)
        self._rounds += 1
        self._average.layers = optax.incremental_update(
            self._master.model.layers, self._average.layers, 1 / (1 + MEMORY * self._rounds)
        )
        if self._rounds % CAREER == 0:
            self._pool.append(Player(self._response.model))
            self._response = Learner(self._master.model.copy(), loss)
        return {"score of the newest best response": 1 - score}

    def _play(self, games, *players):
        tables = [TABLES[number] for number in self._rng.choice(len(TABLES), games, p=TABLE_SHARES)]
        return play(players, tables, self._rng)
