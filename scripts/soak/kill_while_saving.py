"""Kills a process at random moments while it saves, and checks that at most the step in flight is lost.

    python -m scripts.soak.kill_while_saving [--kills 200] [--pace MILLISECONDS]

The victim plays random moves in every game and changes a setting now and then. Before it saves each step it
prints what the folder should hold afterwards, so the folder must match one of the last two lines printed.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from cardtable import new_match
from cardtable.games.catalogue import GAMES
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.storage.store import Store

PLAYERS = (Player("Łucja"), Player("Computer", "normal"))
LONGEST_LIFE = 0.15
"""Seconds from the victim's first step to its death, unless four paced steps take longer."""


def describe(rounds: Mapping[str, Round], finished: int, volume: float) -> str:
    games = {game: [round_.id, len(round_.match.moves), _digest(round_)] for game, round_ in rounds.items()}
    return json.dumps({"games": games, "finished": finished, "volume": volume}, sort_keys=True)


def _digest(round_: Round) -> str:
    return sha256(repr(round_.match.position().piles).encode()).hexdigest()[:8]


def in_progress(store: Store) -> dict[str, Round]:
    """A game is filed before its save is removed, so a kill can leave both."""
    filed = {result.id for result in store.finished.results()}
    return {game: round_ for game, round_ in store.saves.items() if round_.id not in filed}


def play_until_killed(folder: Path, seed: int, pace: float | None) -> None:
    chance, store = random.Random(seed), Store(folder)
    rounds, finished, volume = (
        in_progress(store),
        len(store.finished.with_replays()),
        store.settings.music_volume,
    )
    print(describe(rounds, finished, volume), flush=True)
    while True:
        if chance.random() < 0.1:
            volume = chance.random()
            print(describe(rounds, finished, volume), flush=True)
            store.change_settings(music_volume=volume)
        else:
            game = chance.choice(list(GAMES))
            if game not in rounds:
                rounds[game] = Round(new_match(game, deal=chance.randrange(10**6)), PLAYERS)
            round_ = rounds[game]
            round_.match.play(chance.choice(round_.match.legal_moves()))
            if round_.result:
                finished += 1
                del rounds[game]
            print(describe(rounds, finished, volume), flush=True)
            if round_.result:
                store.finished.add(round_)
                del store.saves[game]
            else:
                store.saves[game] = round_
        if pace is None:
            store.flush()
        else:
            time.sleep(pace / 1000)


def kill_once(folder: Path, chance: random.Random, pace: float | None) -> list[str]:
    """The whole lines that the victim printed before it died."""
    command = [
        sys.executable,
        "-m",
        __spec__.name,
        "--victim",
        str(folder),
        "--seed",
        str(chance.randrange(10**9)),
    ]
    command += [] if pace is None else ["--pace", str(pace)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout is not None
        output = victim.stdout.readline()
        time.sleep(chance.uniform(0, max(LONGEST_LIFE, 4 * (pace or 0) / 1000)))
        if not output or victim.poll() is not None:
            raise SystemExit("The victim stopped by itself.")
        victim.kill()
        output += victim.stdout.read()
    return output.split("\n")[:-1]


def what_survived(folder: Path) -> str:
    store = Store(folder)
    rounds, finished = in_progress(store), len(store.finished.with_replays())
    counted = store.finished.statistics().summary().played
    for record in store.finished.with_replays()[:3]:
        store.finished.replay(record.id)
    store.close()
    if notices := store.take_notices():
        raise SystemExit(f"A file was damaged: {notices}")
    if counted != finished:
        raise SystemExit(f"{finished} games are finished, but {counted} are counted.")
    return describe(rounds, finished, store.settings.music_volume)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", type=float, help="pause between steps, instead of waiting for each write")
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        play_until_killed(arguments.victim, arguments.seed, arguments.pace)
    chance, lost, steps = random.Random(arguments.seed), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "Żółć 游戏"
        survived = what_survived(folder)
        for kill in range(1, arguments.kills + 1):
            promised = kill_once(folder, chance, arguments.pace)
            survived = what_survived(folder)
            if survived not in promised[-2:]:
                raise SystemExit(f"Kill {kill} lost more than one step:\n{survived}\nis not\n{promised[-1]}")
            lost += survived != promised[-1]
            steps += len(promised) - 1
    print(
        f"{arguments.kills} kills in {steps} steps and {json.loads(survived)['finished']} finished games: "
        f"{lost} lost the step in flight, and none lost more."
    )


if __name__ == "__main__":
    main()
