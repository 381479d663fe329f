"""The games of self-play, in a process of their own. It needs no library, so that PyPy can run it.

    python -m scripts.training.tables SEED GAME ...

It reads an order and writes a report, turn about, until its input ends. An order holds the merits of the
positions last asked about, and the share of seats that `normal` takes in new games. A report holds how many
games have ended, the next questions, and the positions of those games with their `NOTES`.
"""

import pickle
import sys
from array import array
from contextlib import suppress
from functools import lru_cache
from math import inf
from random import Random

from cardtable.ai.playout import Outlook, final_outlook
from cardtable.games.catalogue import GAMES
from cardtable.model.match import Match

FIRST_DEAL = 10**9
"""Far from the deals that tuning and the benchmarks use."""
AT_ONCE = 96
STRAYING = 0.02
"""How often the network moves at random, so that it meets the moves it has written off."""
MOVES_PER_SEAT = 150
SEAT_SHARES = {2: 11, 3: 1.2, 4: 6.5, 5: 0.4, 6: 0.8, 7: 0.1, 8: 0.1}
GAMES_A_TABLE = 4
"""Setting up a table's rules and tactics costs as much as a game."""
NOTES = ("turns left", "strayed", "chance", "standing")
"""What is told of each position. The chance and the standing are the final ones, or -1 in an endless game."""


class Positions:
    """Lists of a network's inputs, end to end."""

    def __init__(self):
        self.inputs, self.lengths = array("h"), array("h")

    def add(self, inputs):
        self.inputs.extend(inputs)
        self.lengths.append(len(inputs))


@lru_cache(maxsize=128)
def tactics_of(game, seats, options):
    return GAMES[game].make_tactics(GAMES[game].rules(seats, dict(options)))


def random_table(game_ids, rng):
    """Mostly a game as it comes, then its presets, then any house rules at all."""
    game, lot = GAMES[rng.choice(game_ids)], rng.random()
    seats = rng.choices(list(SEAT_SHARES), list(SEAT_SHARES.values()))[0]
    options = dict(rng.choice(game.presets).changes) if lot > 0.3 else {}
    if lot > 0.9:
        options |= {option.name: rng.choice(option.values) for option in game.options if rng.random() < 0.4}
    for decks in (options.get("decks", 1), 2):
        with suppress(ValueError):  # too many seats, or an impossible mix
            return tactics_of(game.id, seats, tuple((options | {"decks": decks}).items()))
    return random_table(game_ids, rng)


class Game:
    def __init__(self, tactics, rng, plain_seats):
        self._tactics, self._rules, self._master, self._rng = tactics, tactics.rules, tactics.master(), rng
        self.match = Match.dealt(tactics.rules, FIRST_DEAL + rng.getrandbits(40))
        self._plain = [rng.random() < plain_seats for _ in range(self.match.seats)]
        self._steps = [[] for _ in self._plain]
        self._choices = []

    def ask(self, questions):
        """Plays on to the network's next choice, and adds where its moves lead. False once the game ends."""
        match, master = self.match, self._master
        while match.to_act is not None and len(match.turns) < MOVES_PER_SEAT * match.seats:
            view = match.view(match.to_act)
            state, read = self._rules.masked(view), master.reader(view)
            moves = (
                [self._tactics.normal(state, self._rng)] if self._plain[view.seat] else master.moves(state)
            )
            if strays := len(moves) > 1 and self._rng.random() < STRAYING:
                moves = [self._rng.choice(moves)]
            self._choices = [_Choice(master, read, state, move) for move in moves]
            if len(moves) > 1:
                for choice in self._choices:
                    for _, inputs in choice.open:
                        questions.add(inputs)
                return True
            self._make(self._choices[0], strays)
        return False

    def answer(self, merits):
        """Takes the network's merits for its questions from an iterator, and makes the best move."""
        best, most = None, -inf
        for choice in self._choices:
            liking = choice.settled
            for share, _ in choice.open:
                liking += share * next(merits)
            if liking > most:
                best, most = choice, liking
        self._make(best, strays=False)

    def _make(self, choice, strays):
        seat = self.match.to_act
        self.match.play(self._rules.write(choice.move))
        if choice.is_certain:
            inputs = choice.open[0][1] if choice.open else None
        else:
            view = self.match.view(seat)
            inputs = None if view.places[seat] else self._master.reader(view)(self._rules.masked(view), seat)
        # The habits of `normal` are learned only until the network can play.
        if inputs and (not self._plain[seat] or all(self._plain)):
            self._steps[seat].append((inputs, strays))

    def tell(self, positions, notes):
        """Adds each seat's positions in order, each with its numbers for `NOTES`."""
        places = self.match.still().places
        for seat, steps in enumerate(self._steps):
            end = final_outlook(self._rules, places, seat) if places[seat] else Outlook(-1.0, -1.0)
            for left, (inputs, strayed) in enumerate(steps, 1 - len(steps)):
                positions.add(inputs)
                notes.extend([float(-left), float(strayed), end.chance, end.standing])


class _Choice:
    """A move, and the positions that it may lead to."""

    def __init__(self, master, read, state, move):
        seat, outcomes = state.to_act, master.foresee(state, move)
        self.move, self.settled, self.open = move, -master.handicap(state, move), []
        self.is_certain = len(outcomes) == 1
        for after, share in outcomes:
            if after.places[seat]:
                self.settled += share * master.judged(read, after, seat).merit
            else:
                self.open.append((share, read(after, seat)))


def new_games(game_ids, rng):
    while True:
        yield from [random_table(game_ids, rng)] * GAMES_A_TABLE


def serve(orders, reports, game_ids, rng):
    tables, games = new_games(game_ids, rng), []
    while orders.peek():
        merits, plain_seats = pickle.load(orders)
        answers = iter(array("f", merits))
        for game in games:
            game.answer(answers)
        games += [Game(next(tables), rng, plain_seats) for _ in range(AT_ONCE - len(games))]
        questions, positions, notes, going_on = Positions(), Positions(), array("f"), []
        for game in games:
            if game.ask(questions):
                going_on.append(game)
            else:
                game.tell(positions, notes)
        arrays = questions.inputs, questions.lengths, positions.inputs, positions.lengths, notes
        pickle.dump((len(games) - len(going_on), *[each.tobytes() for each in arrays]), reports)
        reports.flush()
        games = going_on


if __name__ == "__main__":
    with suppress(BrokenPipeError, KeyboardInterrupt):  # The trainer was stopped.
        serve(sys.stdin.buffer, sys.stdout.buffer, sys.argv[2:], Random(sys.argv[1]))
