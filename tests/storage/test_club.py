import json
from dataclasses import replace

import pytest

from cardtable.model.club import Win
from cardtable.storage.store import Store
from tests.storage.rounds import save
from tests.ui.pages.helpers import club_of, last_game_of_challenge


def wins_after(folder, *sessions):
    store = Store(folder)
    for round_ in sessions:
        club_of(store, round_).keep(round_)
    store.close()
    return {game: dict(each.wins) for game, each in Store(folder).club.progress().items() if each.wins}


def test_a_won_challenge_is_kept_for_its_game_and_a_lost_one_is_not(tmp_path):
    won, lost = last_game_of_challenge("shed", "pip"), last_game_of_challenge("makao", "pip", loser=0)
    assert wins_after(tmp_path, won, lost) == {"shed": {"pip": Win.UNAIDED}}


def test_help_in_an_earlier_game_is_remembered_through_a_save_and_can_be_made_good(tmp_path):
    store, helped = Store(tmp_path), last_game_of_challenge("makao", "pip", assisted=True)
    save(store, replace(helped, conceded=[]))
    store.close()
    resumed = Store(tmp_path).load_game("makao")
    resumed.conceded.append(1)
    assert wins_after(tmp_path, resumed) == {"makao": {"pip": Win.ASSISTED}}
    unaided, again = (last_game_of_challenge("makao", "pip", assisted=each) for each in (False, True))
    assert wins_after(tmp_path, unaided, again) == {"makao": {"pip": Win.UNAIDED}}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"shed": {"pip": "unaided", "bob": "unaided"}}, "bob"),
        ({"please": 3}, "please"),
        ({"snap": {}}, "snap"),
    ],
)
def test_one_bad_entry_costs_only_itself(start, folder, fields, cause):
    folder.mkdir()
    club = {"format": "cardtable/club", "version": 1, "shed": {"pip": "unaided"}, **fields}
    (folder / "club.json").write_text(json.dumps(club))
    store = start()
    assert list(store.club.progress()["shed"].wins) == ["pip"]
    assert cause in store.take_notices()[0]
    later = start()
    assert (list(later.club.progress()["shed"].wins), later.take_notices()) == (["pip"], [])
    assert json.loads((folder / "club.damaged-1.json").read_bytes()) == club
