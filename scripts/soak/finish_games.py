"""Plays games under random mixes of house rules and seats, and fails unless all end with every card there.

python -m scripts.soak.finish_games [--mixes 1000] [--seed 0]
"""

import argparse
from collections import defaultdict
from itertools import chain
from random import Random
from statistics import median

from cardtable.arena import LONGEST_GAME
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.deck import Dealer
from cardtable.model.position import Position
from cardtable.model.rules import OVER


def random_mix(rng):
    """A game, seats and options that can be played. Games with more options come up more often."""
    (game,) = rng.choices(list(GAMES.values()), [len(game.options) for game in GAMES.values()])
    while True:
        seats, options = rng.choice(game.seats), {each.name: rng.choice(each.values) for each in game.options}
        try:
            return game.rules(seats, options)
        except ValueError:
            continue


def moves_to_finish(rules, deal):
    """The levels vary with the deal. Every move is checked, as at the table, and then every card."""
    rng, dealer = Random(deal), Dealer(rules.game, deal)
    tactics = find_tactics(rules.game, rules.seats, rules.options)
    bots = rng.choices((tactics.random, tactics.easy, tactics.normal, tactics.playout_move), k=rules.seats)
    state, deck = rules.deal(dealer.shuffle, None), sorted(rules.deck)
    where = f"{rules.game}, {rules.seats} seats, deal {deal}, {rules.options}"
    for moves in range(LONGEST_GAME):
        if state.to_act == OVER:
            return moves
        # Now and then any move at all, so that the ones that no bot likes are tried too.
        move = rng.choice(rules.legal(state)) if rng.random() < 0.05 else bots[state.to_act](state, rng)
        if refusal := rules.why_not(state, move):
            raise SystemExit(f"{where}: {rules.write(move)} was refused. {refusal}")
        rules.apply(state, move, dealer.shuffle)
        if sorted(chain(*state.piles().values())) != deck:
            raise SystemExit(f"{where}: after {rules.write(move)} the cards are not the deck.")
    raise SystemExit(f"{where}: no end after {LONGEST_GAME} moves, in {Position.of(rules, state, 0, ())}.")


def soak(mixes, seed):
    """The lengths of the games, by title."""
    rng, lengths = Random(seed), defaultdict(list)
    for _ in range(mixes):
        rules = random_mix(rng)
        lengths[GAMES[rules.game].title].append(moves_to_finish(rules, rng.randrange(10**9)))
    return lengths


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mixes", type=int, default=1000, help="how many games, each under its own mix")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.mixes < 1:
        parser.error("play at least one mix")
    for title, lengths in sorted(soak(args.mixes, args.seed).items()):
        print(f"{title}: all {len(lengths)} ended; median {median(lengths):.0f} moves, most {max(lengths)}")


if __name__ == "__main__":
    main()
