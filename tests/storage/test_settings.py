from unicodedata import normalize

import pytest

from cardtable.storage.settings import Mix, SeatChoice, Settings, Setup
from tests.storage.rounds import edit

SETUP = Setup(seats=[SeatChoice(name="Łucja"), SeatChoice(name="Ace", kind="expert")], options={})


@pytest.fixture
def path(start, folder):
    store = start()
    store.change_settings(muted=True, sort_by="suit", setups={"shed": SETUP, "makao": SETUP})
    store.flush()
    return folder / "settings.json"


def test_a_first_start_has_the_defaults_and_writes_nothing(start, folder):
    store = start()
    store.flush()
    assert [store.settings.person_name(index) for index in (0, 7)] == ["Player 1", "Player 8"]
    assert store.take_notices() == []
    assert not folder.exists()


def test_changes_are_remembered(start):
    store = start()
    store.change_settings(names=["Łucja", "007", "null", "游戏", "E"], window_size=(900, 700))
    store.change_settings(setups={"shed": SETUP}, mixes={"shed": [Mix("U Łucji", {"jokers": False})]})
    store.change_settings(names=["", "\u095b" * 9])
    assert store.settings.window_size == (900, 700)
    assert start().settings == store.settings


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"music_volume": 1.5}, "music_volume"),
        ({"music_volume": float("nan")}, "music_volume"),
        ({"colour": "red"}, "Unknown field 'colour'"),
        ({"names": "A"}, "names"),
        ({"names": ["A" * 17]}, "16 characters"),
        ({"muted": 1.5}, "muted"),
        ({"window_size": [800]}, "window_size"),
        ({"setups": {"shed": {"options": {}}}}, "'setups.shed.seats' is missing"),
        ({"mixes": {"shed": [Mix("Ours", {"turbo": 1})]}}, "Unknown option 'turbo'"),
        ({"names": ["A", "B", "C", "D", "E\0"]}, "control character"),
        ({"setups": {"poker": SETUP}}, "Unknown game 'poker'"),
        ({"setups": {"winlane": Setup(seats=SETUP.seats * 2)}}, "2 seats, not 4"),
        ({"setups": {"shed": Setup(seats=SETUP.seats, options={"turbo": 1})}}, "Unknown option 'turbo'"),
    ],
)
def test_a_bad_change_is_refused_whole(start, change, cause):
    store = start()
    with pytest.raises(ValueError, match=cause):
        store.change_settings(large_text=True, **change)
    assert store.settings == Settings()


def test_one_bad_setting_does_not_discard_the_others(start, path):
    edit(path, lambda settings: settings.update(music_volume="loud"))
    edit(path, lambda settings: settings["setups"]["shed"]["seats"].pop())
    original = path.read_bytes()
    store = start()
    assert store.settings == Settings(muted=True, sort_by="suit", setups={"makao": SETUP})
    [notice] = store.take_notices()
    assert "music_volume" in notice
    assert "settings.damaged-1.json" in notice
    later = start()
    assert path.with_name("settings.damaged-1.json").read_bytes() == original
    assert (later.settings, later.take_notices()) == (store.settings, [])


def test_letter_case_matters_only_in_names(start, path):
    edit(path, lambda settings: settings.update(CARD_BACK="Onyx", names=list("aBcDe")))
    store = start()
    assert (store.settings.card_back, store.settings.names) == ("onyx", list("aBcDe"))
    assert store.take_notices() == []


def test_a_name_is_the_same_however_its_accents_were_typed(start, path):
    name = "Zoë Żółć-Gęślińs"
    edit(path, lambda settings: settings.update(names=[normalize("NFD", name), *"BCDE"]))
    store = start()
    assert (store.settings.names[0], store.take_notices()) == (name, [])
