"""Sends random clicks, drags, keys and resizes across every screen. The same seed repeats a run.

python -m scripts.soak.monkey [--events 20000] [--seed 1]
"""

import argparse
import os
import tempfile
from contextlib import closing
from pathlib import Path

from tests.ui.driver import Driver
from tests.ui.monkey import Monkey, repeatable


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with (
        tempfile.TemporaryDirectory() as folder,
        repeatable(flags.seed, Path(folder)),
        closing(Driver(Path(folder))) as app,
    ):
        app.stage.start_sound()
        monkey = Monkey(app, flags.seed)
        monkey.run(flags.events)
        for screen, events in monkey.visits.most_common():
            print(f"{events:6} {screen}")
        games = len(app.store.finished.results())
        print(f"No exception and no lost card in {flags.events} events and {games} games.")


if __name__ == "__main__":
    main()
