"""A copy of the program that finishes games as fast as it can, once it is told to begin."""

import sys
from pathlib import Path

from cardtable.storage.store import Store
from tests.storage.rounds import finished

if __name__ == "__main__":
    store, games = Store(Path(sys.argv[1])), [finished() for _ in range(int(sys.argv[2]))]
    print("ready", flush=True)
    input()
    for round_ in games:
        store.save_game(round_)
        store.flush()
    store.close()
    print("unsaved:", store.unsaved)
