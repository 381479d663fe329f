import shutil
from dataclasses import replace

from cardtable.model.player import PHONE, Player
from tests.storage.rounds import COMPUTER, SAMPLES, begun, finished, play, save


def finish_as(store, *names):
    for name in names:
        save(store, finished(players=store.people.identified([Player(name), COMPUTER])))


def records(store):
    return {person.name: person.played for person in store.finished.statistics().everyone}


def test_a_record_follows_a_new_name_and_the_old_name_is_free(start):
    store = start()
    finish_as(store, "Player 1", "Player 1")
    assert store.rename_person("Player 1", "Ada")
    finish_as(store, "Ada", "Player 1")
    store = start()
    assert records(store) == {"Ada": 3, "Player 1": 1}
    assert store.finished.statistics().summary(player="Ada").played == 3


def test_a_name_that_has_a_record_is_not_taken_over(start):
    store = start()
    finish_as(store, "Ada", "Bo")
    store.people.identified([Player("Cy")])
    assert (store.rename_person("Ada", "Bo"), store.rename_person("Ada", "Cy")) == (False, True)
    assert records(store) == {"Bo": 1, "Cy": 1}


def test_merged_records_take_the_games_still_in_progress_too(start):
    store = start()
    finish_as(store, "Ada", "Ada", "Ada", "Adda", "Adda", "A")
    going = begun("winlane", players=store.people.identified([Player("A", PHONE), COMPUTER]))
    ada, adda, a = store.finished.statistics().everyone
    store.merge_people(a, adda)
    store.merge_people(adda, ada)
    save(store, replace(going, match=play(going.match, 6)))
    assert records(start()) == {"Ada": 7}


def test_a_version_1_game_in_progress_stays_with_a_renamed_person(start, folder):
    shutil.copytree(SAMPLES, folder)
    start().rename_person("Łucja", "Lucy")
    store = start()
    round_ = store.load_game("winlane")
    play(round_.match, 4)
    save(store, round_)
    assert records(store) == {"Lucy": 2}


def test_a_change_of_language_or_of_how_an_accent_is_typed_splits_no_record(start):
    store = start()
    finish_as(store, "Player 1", "Gracz 1", "Zoë", "Zoe\u0308")
    assert records(store) == {"Player 1": 2, "Zoë": 2}


def test_a_name_typed_another_way_is_the_same_person(start):
    store = start()
    finish_as(store, "Ola", "ola", "Jan K", "Jan  K", "Ola ❤️")
    assert records(start()) == {"Ola": 2, "Jan K": 2, "Ola ❤️": 1}
    assert store.rename_person("Ola", "OLA")
    assert records(start())["OLA"] == 2
