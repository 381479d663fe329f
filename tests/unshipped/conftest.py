import pytest

from cardtable.games.catalogue import GAMES
from cardtable.scenes.games.catalogue import LAYOUTS
from tests.phones.conftest import browser, guest, host, opened, phone, window
from tests.ui.conftest import app, launch
from tests.unshipped.eights.game import CRAZY_EIGHTS
from tests.unshipped.scene import EightsLayout

__all__ = ["app", "browser", "guest", "host", "launch", "opened", "phone", "window"]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    """The two lines that a shipped game has in the catalogues."""
    monkeypatch.setitem(GAMES, CRAZY_EIGHTS.id, CRAZY_EIGHTS)
    monkeypatch.setitem(LAYOUTS, CRAZY_EIGHTS.id, EightsLayout)
