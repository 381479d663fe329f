"""Plays whole games by tapping in Chromium, with a person at the screen and a computer at the same table.

python -m scripts.soak.phone_games [TABLE]... [--deal 1]
"""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from tests.phones.browser import chromium
from tests.phones.games import play_by_tapping, seat_phones
from tests.phones.tables import WindowTable, dealt
from tests.ui.driver import Driver

MIXED = "phone,human,phone,normal"
SHED_RULES = {"chance": True, "add_drawn": True, "failed_upcard": True, "skip": "9", "reverse": "4"}
MAKAO_RULES = {
    "decks": 2,
    "jokers": True,
    "runs": True,
    "catch_macao": True,
    "first_saves": True,
    "play_drawn": True,
}
TABLES = {
    "winlane": ("winlane", "phone,human", {}),
    "winlane-computer": ("winlane", "normal,phone", {"bursts": True}),
    "faceoff": ("faceoff", MIXED, {}),
    "makao": ("makao", MIXED, {}),
    "please": ("please", MIXED, {}),
    "shed": ("shed", MIXED, {}),
    "makao-house": ("makao", MIXED, MAKAO_RULES),
    "shed-house": ("shed", MIXED, SHED_RULES),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--deal", type=int, default=1)
    flags = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with chromium() as browser:
        for name in flags.tables or TABLES:
            game, kinds, options = TABLES[name]
            with (
                tempfile.TemporaryDirectory() as folder,
                closing(Driver(Path(folder), reduced_motion=True)) as app,
            ):
                table = WindowTable(app, dealt(game, kinds, flags.deal, **options))
                phones = seat_phones(browser, table)
                tapped = Counter(move.split()[0] for move in play_by_tapping(table, phones, whims=0.15))
                print(f"{name}: {len(table.match.moves)} moves, on phones {dict(tapped)}", flush=True)
                for phone in phones:
                    phone.close()


if __name__ == "__main__":
    main()
