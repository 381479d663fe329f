"""Plays the plain bots against each other under every preset, and fails unless every game ends.

python -m scripts.soak.finish_games [--games 1000]
"""

import argparse
from random import Random
from statistics import median

from cardtable.arena import LONGEST_GAME
from cardtable.games.bots import find_tactics
from cardtable.games.catalogue import GAMES
from cardtable.model.deck import Dealer
from cardtable.model.rules import OVER

PRESETS = [(game.id, preset) for game in GAMES.values() for preset in game.presets]


def serves(game, seats, options):
    try:
        game.rules(seats, options)
    except ValueError:
        return False
    return True


def moves_to_finish(game, preset, deal):
    """Seat counts and levels vary with the deal. Every move is checked, as at the table."""
    rng, dealer = Random(deal), Dealer(game, deal)
    seats = rng.choice(GAMES[game].seats)
    while not serves(GAMES[game], seats, preset.changes):
        seats -= 1
    tactics = find_tactics(game, seats, preset.changes)
    rules = tactics.rules
    bots = rng.choices((tactics.easy, tactics.normal), k=rules.seats)
    state = rules.deal(dealer.shuffle, None)
    for moves in range(LONGEST_GAME):
        if state.to_act == OVER:
            return moves
        move = bots[state.to_act](state, rng)
        if refusal := rules.why_not(state, move):
            raise SystemExit(f"{game}, {preset}, deal {deal}: {rules.write(move)} was refused. {refusal}")
        rules.apply(state, move, dealer.shuffle)
    raise SystemExit(f"{game}, {preset}, deal {deal}: no end after {LONGEST_GAME} moves.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="how many for each preset")
    games = parser.parse_args().games
    if games < 1:
        parser.error("play at least one game")
    for game, preset in PRESETS:
        lengths = [moves_to_finish(game, preset, deal) for deal in range(games)]
        print(f"{game}, {preset}: all {games} ended; median {median(lengths):.0f} moves, most {max(lengths)}")


if __name__ == "__main__":
    main()
