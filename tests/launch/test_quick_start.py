"""What the first frame can do without stays unloaded, since loading is most of a launch."""

import sys

from tests.launch.programs import run

LATER = (
    "ai.search",
    "ai.network",
    "ai.coach.advice",
    "phones.server",
    "scenes.screens",
    "scenes.table.table",
)
LOBBY = """
import pathlib, sys
from cardtable.desktop.app import App
from cardtable.storage.store import Store
App(Store(pathlib.Path(sys.argv[1]))).step(0)
print(*sys.modules)
"""


def test_the_lobby_opens_without_the_search_the_coach_the_table_or_the_server(tmp_path):
    loaded = set(run([sys.executable, "-c", LOBBY, tmp_path]).stdout.split())
    assert "cardtable.scenes.lobby.lobby" in loaded
    assert not loaded & {f"cardtable.{module}" for module in LATER}
