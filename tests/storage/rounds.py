"""Games for the storage tests to save."""

import json
import random
from pathlib import Path

import cardtable
from cardtable.model.player import Player
from cardtable.model.round import Round

SAMPLES = Path(__file__).parent / "samples" / "version-1"
LUCJA, COMPUTER = Player("Łucja", seed=3), Player("Computer", "normal", seed=4)


def play(match, moves):
    chance = random.Random(len(match.turns))
    for _ in range(moves):
        if match.to_act is not None:
            match.play(chance.choice(match.legal_moves()))
    return match


def begun(game="shed", moves=6, players=(LUCJA, COMPUTER), **details):
    return Round(play(cardtable.new_match(game, len(players), deal=42), moves), players, **details)


def finished(game="winlane", **details):
    round_ = begun(game, moves=10_000, **details)
    assert round_.result
    return round_


def multiply_old_games(folder, copies):
    """Adds finished games to a copy of the version-1 samples."""
    text = (folder / "finished" / "b000000000000001.json").read_bytes()
    for number in range(copies):
        renamed = text.replace(b"b000000000000001", b"old%d" % number)
        (folder / "finished" / f"old{number}.json").write_bytes(renamed)


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document), encoding="utf-8")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def enter(store, results):
    """Files results that have no game behind them."""
    for result in results:
        store.finished.enter(result)


def save(store, round_, between_rounds=False):
    """Files a game that is over, and keeps any other in its title's slot."""
    slot = round_.match.game
    if round_.result:
        store.finished.add(round_)
    if between_rounds or not round_.result:
        store.saves[slot] = round_
    elif slot in store.saves and store.saves[slot].id == round_.id:
        del store.saves[slot]
