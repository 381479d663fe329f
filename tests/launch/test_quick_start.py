"""What the first frame can do without stays unloaded, since loading is most of a launch."""

import sys
from contextlib import closing

from cardtable.games.catalogue import GAMES
from cardtable.language import ENGLISH
from cardtable.modes.casual import Casual
from cardtable.storage.settings import SeatChoice, Setup
from cardtable.storage.store import Store
from tests.launch.programs import run

FIRST_FRAME = """
import sys
from cardtable import cli
from cardtable.desktop.app import App
App.run = lambda app: app.step(0) and print(*sys.modules)
cli.main(sys.argv[1:])
"""


def loaded(folder, *flags):
    return run([sys.executable, "-c", FIRST_FRAME, "--data-dir", folder, *flags]).stdout.split()


def among(modules, *starts):
    return [name for name in modules if name.removeprefix("cardtable.").startswith(starts)]


def test_the_lobby_lists_saves_without_any_rules_mode_table_or_server(tmp_path):
    with closing(Store(tmp_path)) as store:
        for game in GAMES.values():
            store.saves[game.id] = Casual(store, game).deal(ENGLISH)
        store.change_settings(setups={game: Setup([SeatChoice()] * 2) for game in GAMES})
    modules = loaded(tmp_path)
    assert among(modules, "scenes.lobby.lobby")
    later = ("ai", "modes", "phones", "host.host", "model.rules", "scenes.screens", "scenes.table")
    assert among(modules, *later) == []


def test_a_table_opens_without_the_other_games_or_the_search(tmp_path):
    modules = loaded(tmp_path, "--game", "shed")
    assert among(modules, "games.shed.rules")
    others = (f"games.{game}.rules" for game in GAMES if game not in ("shed", "please"))
    assert among(modules, *others, "ai.search", "ai.network", "phones", "scenes.screens") == []
