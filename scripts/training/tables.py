"""The tables at which a network learns."""

from contextlib import suppress

from cardtable.games.catalogue import GAMES

SEAT_SHARES = {2: 9, 3: 1.5, 4: 7, 5: 0.6, 6: 1.4, 7: 0.2, 8: 0.3}


def random_table(game_ids, rng, free_share=0.1):
    """The rules of a game as it comes, or of a preset, or now and then any house rules at all."""
    game, lot = GAMES[rng.choice(game_ids)], rng.random()
    seats = rng.choices(list(SEAT_SHARES), list(SEAT_SHARES.values()))[0]
    options = dict(rng.choice(game.presets).changes) if lot > 0.35 else {}
    if lot > 1 - free_share:
        options |= {option.name: rng.choice(option.values) for option in game.options if rng.random() < 0.4}
    for decks in (options.get("decks", 1), 2):
        with suppress(ValueError):  # too many seats, or an impossible mix
            return game.rules(seats, options | {"decks": decks})
    return random_table(game_ids, rng, free_share)
