"""Times the storage layer with 10 and with 10,000 finished games, and the autosave of a long game.

    python -m scripts.benchmarks.bench_storage [--games 10000] [--runs 9]

Each run is a new process, so nothing is remembered from the last.
Each figure is given by the clock and in processor time, which other work on the machine disturbs less.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import quantiles
from time import perf_counter, process_time, sleep
from typing import NamedTuple

from cardtable import make_bot, new_match
from cardtable.games.catalogue import GAMES
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.storage.fields import written
from cardtable.storage.replay_data import with_steps
from cardtable.storage.results import GameResult
from cardtable.storage.store import Store

LONG_GAME = 1000


class Milliseconds(NamedTuple):
    clock: float
    processor: float

    def __str__(self) -> str:
        return f"{self.clock:.1f} ({self.processor:.1f})"


def timed(action: Callable[[], object]) -> Milliseconds:
    clock, processor = perf_counter(), process_time()
    action()
    return Milliseconds((perf_counter() - clock) * 1000, (process_time() - processor) * 1000)


def percentile(rank: int, times: Iterable[Sequence[float]]) -> Milliseconds:
    columns = zip(*times, strict=True)
    return Milliseconds(*(quantiles(each, n=100, method="inclusive")[rank - 1] for each in columns))


def new_round(game: str, deal: int, seats: int = 2) -> Round:
    computers = (Player(f"Computer {seat}", "normal") for seat in range(1, seats))
    return Round(new_match(game, seats, deal), (Player("Łucja"), *computers))


def played(round_: Round, most_moves: int = 10**6) -> Round:
    match, chance = round_.match, random.Random(round_.match.deal)
    while match.to_act is not None and len(match.turns) < most_moves:
        match.play(chance.choice(match.legal_moves()))
    return round_


def ordinary_game(game: str = "shed", deal: int = 1) -> Round:
    """Between two normal computers, because random play drags on for thousands of moves."""
    round_, bot = new_round(game, deal), make_bot(game, "normal")
    while (seat := round_.match.to_act) is not None:
        round_.match.play(bot.choose(round_.match.view(seat)))
    return round_


def fill(folder: Path, games: int) -> None:
    """Twenty-five real results under many ids, each with the same replay; every title in progress."""
    samples = [ordinary_game(game, deal) for deal in range(5) for game in GAMES]
    table = with_steps(written(ordinary_game()))
    results = [GameResult.of(round_, datetime.now(UTC)) for round_ in samples]
    start, store = datetime.now(UTC) - timedelta(minutes=games), Store(folder)
    for number in range(games):
        result = results[number % len(results)]
        result = replace(result, id=f"{number:016x}", finished_at=start + timedelta(minutes=number))
        store.finished.enter(result, table)
    store.change_settings(muted=True)
    for game in GAMES:
        store.saves[game] = played(new_round(game, 0), most_moves=8)
    store.close()


def summarise(store: Store) -> None:
    """What the statistics screen asks for as it opens: the players, every game together, then each alone."""
    statistics = store.finished.statistics()
    assert statistics.players
    for game in (None, *GAMES):
        statistics.summary(game)


def measure(folder: Path) -> dict[str, Milliseconds]:
    round_ = ordinary_game()
    figures = {"start-up": timed(lambda: Store(folder).saved_games())}
    store = Store(folder)
    figures["opening, in the background"] = timed(lambda: (store.warm_up(), store.flush()))
    figures["statistics, first time"] = timed(lambda: summarise(store))
    figures["statistics, again"] = timed(lambda: summarise(store))
    figures["the list of replays"] = timed(store.finished.with_replays)
    figures["end of a game, in the frame"] = timed(lambda: store.finished.add(round_))
    figures["end of a game, in the background"] = timed(store.flush)
    store.close()
    return figures


def measure_afresh(folder: Path) -> dict[str, list[float]]:
    output = subprocess.check_output([sys.executable, "-m", __spec__.name, "--measure", str(folder)])
    return dict(json.loads(output))


def time_autosave(folder: Path) -> None:
    rounds = (played(new_round("shed", deal, seats=5), LONG_GAME) for deal in range(1000))
    moves = next(round_ for round_ in rounds if not round_.result).match
    round_, store, times = new_round("shed", moves.deal, seats=5), Store(folder), []
    for move in moves.moves:
        round_.match.play(move)
        times.append(timed(lambda: store.saves.update(shed=round_)))
        sleep(1 / 60)
    store.close()
    resume = timed(lambda: Store(folder).load_game("shed"))
    print(
        f"A save after each of {LONG_GAME} moves of five-seat Shed, one a frame: "
        f"median {percentile(50, times)} ms, 99th percentile {percentile(99, times)} ms; "
        f"resuming it {resume} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure(arguments.measure)))
        return
    with tempfile.TemporaryDirectory() as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        fill(few, 10)
        fill(many, arguments.games)
        # The two sizes take turns, so that other work on the machine slows both alike.
        runs = [(measure_afresh(few), measure_afresh(many)) for _ in range(arguments.runs)]
        print(f"{'Median ms, clock (processor)':36}{10:>16}{arguments.games:>16,}")
        for name in runs[0][0]:
            medians = (percentile(50, (run[size][name] for run in runs)) for size in (0, 1))
            print(f"{name:36}" + "".join(f"{each!s:>16}" for each in medians))
        time_autosave(Path(scratch, "long"))


if __name__ == "__main__":
    main()
