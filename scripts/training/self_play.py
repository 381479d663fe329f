"""Games of the network against itself, turned into examples by TD(λ)."""

import numpy as np

from scripts.training.learning import OUTPUTS, forward, fresh_units
from scripts.training.simulator import MOST_ACTIVE, MOST_MOVES, MOST_OUTCOMES, Simulator, compiled

STRAYING = 0.02
"""How often the network moves at random, so that it meets the moves it has written off."""
ONLOOKING = 0.25
"""How often some seat's view between its turns is learned too, which gives more examples from a game."""
MOVE, STRAY, LOOK = range(3)
MERIT = 2


def fresh_examples(room):
    """Active features, how many of them, and the target outputs."""
    targets = np.zeros((room, OUTPUTS), np.float32)
    return np.zeros((room, MOST_ACTIVE), np.int16), np.zeros(room, np.int16), targets


@compiled
def seed_luck(seed):
    np.random.seed(seed)


def make_player(game: Simulator):
    """Compiles `play(weights, tables, plain, learn_plain, examples)` for one game.

    It plays a game at each table. `plain[game, seat]` marks the seats that play as `normal`, whose moves are
    examples only with `learn_plain`. It returns how many examples it wrote, and for each game its moves and
    seat 0's worth, which is negative if the game was broken off.
    """
    deal, to_act, candidates, plain_move = game.deal, game.to_act, game.candidates, game.plain_move
    apply, foresee, handicap = game.apply, game.foresee, game.handicap
    features, final_outlook = game.features, game.final_outlook
    state_size, moves_per_seat = game.STATE_SIZE, game.MOVES_PER_SEAT
    trace, patience = game.LAMBDA, game.PATIENCE

    @compiled
    def best_move(weights, state, table, moves, afters, shares, active, units):
        seat, best, best_merit = to_act(state), moves[0], -9.0
        for move in moves:
            merit = -handicap(state, table, move)
            for outcome in range(foresee(state, table, move, afters, shares)):
                chance, standing = final_outlook(afters[outcome], table, seat)
                if chance < 0:
                    count = features(afters[outcome], table, seat, active)
                    merit += shares[outcome] * forward(weights, active, count, units)[MERIT]
                else:
                    merit += shares[outcome] * (chance + standing) / 2
            if merit > best_merit:
                best, best_merit = move, merit
        return best

    @compiled
    def set_targets(weights, state, table, examples, seats, kinds, span, units):
        """Walks back from the end of a game. A stray move says nothing of the positions before it."""
        actives, counts, targets = examples
        for seat in range(table[0]):
            chance, standing = final_outlook(state, table, seat)
            known, later = chance >= 0, np.array([chance, standing, (chance + standing) / 2], np.float32)
            for at in range(span[1] - 1, span[0] - 1, -1):
                if seats[at] != seat:
                    continue
                own = forward(weights, actives[at], counts[at], units)
                for out in range(OUTPUTS):
                    targets[at, out] = later[out] = later[out] if known else own[out]
                    if kinds[at] == MOVE:
                        later[out] += (1 - trace) * (own[out] - later[out])
                if kinds[at] == MOVE:
                    later[MERIT] *= patience
                known = kinds[at] != STRAY

    @compiled
    def play(weights, tables, plain, learn_plain, examples):
        actives, counts, _ = examples
        state, afters = np.zeros(state_size, np.int16), np.zeros((MOST_OUTCOMES, state_size), np.int16)
        moves, shares = np.zeros(MOST_MOVES, np.int64), np.zeros(MOST_OUTCOMES)
        active, units = np.zeros(MOST_ACTIVE, np.int16), fresh_units(weights)
        seats, kinds = np.zeros(len(counts), np.int8), np.zeros(len(counts), np.int8)
        results, written = np.zeros((len(tables), 2)), 0
        for number, table in enumerate(tables):
            deal(state, table)
            start, length = written, 0
            while to_act(state) >= 0 and length < moves_per_seat * table[0]:
                seat, kind = to_act(state), MOVE
                if plain[number, seat]:
                    move = plain_move(state, table)
                else:
                    count = candidates(state, table, moves)
                    move = moves[np.random.randint(count)]
                    if count > 1 and len(counts) and np.random.random() < STRAYING:
                        kind = STRAY
                    elif count > 1:
                        move = best_move(weights, state, table, moves[:count], afters, shares, active, units)
                foreseen = foresee(state, table, move, afters, shares) == 1
                apply(state, table, move)
                length += 1
                for look in range(1 + (np.random.random() < ONLOOKING)):
                    if look:
                        seat, kind, foreseen = np.random.randint(table[0]), LOOK, False
                    seen = afters[0] if foreseen else state
                    wanted = written < len(counts) and (learn_plain or not plain[number, seat])
                    if wanted and final_outlook(seen, table, seat)[0] < 0:
                        counts[written] = features(seen, table, seat, actives[written])
                        seats[written], kinds[written] = seat, kind
                        written += 1
            set_targets(weights, state, table, examples, seats, kinds, (start, written), units)
            chance, standing = final_outlook(state, table, 0)
            results[number, 0], results[number, 1] = length, (chance + standing) / 2
        return written, results

    return play
