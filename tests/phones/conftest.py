import os
from contextlib import ExitStack, closing

import pytest

from tests.phones import browser as chrome
from tests.phones.tables import BareTable, Guest, WindowTable, dealt
from tests.phones.toolbox import TOOLS
from tests.ui.driver import Driver


def lacking(reason):
    (pytest.fail if os.environ.get("CARDTABLE_PAGE_TOOLS") else pytest.skip)(reason)


@pytest.fixture
def opened():
    """Closes what it is given when the test ends, the last first."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def host(tmp_path, opened):
    return lambda *arguments, **options: opened(BareTable(tmp_path, *arguments, **options))


@pytest.fixture
def table(host):
    return host(dealt("faceoff", "phone,phone"))


@pytest.fixture
def guest(opened):
    return lambda table, **options: opened(Guest(table, **options))


@pytest.fixture
def window(tmp_path, monkeypatch, opened):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return lambda round_=None, **settings: WindowTable(opened(Driver(tmp_path, **settings)), round_)


@pytest.fixture(scope="module")
def browser():
    if chrome.MISSING:
        lacking(chrome.MISSING)
    with chrome.chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser, opened):
    phones = []

    def switch_on(table, *arguments, **options):
        phones.append(opened(chrome.Phone(browser, table, *arguments, **options)))
        return phones[-1]

    yield switch_on
    assert [fault for each in phones for fault in each.faults] == []


@pytest.fixture
def tools():
    if not (TOOLS / "node_modules").is_dir():
        lacking("Needs `npm install` in tests/phones/tools, which .ci/run does.")
    return TOOLS / "node_modules"
