"""Games grow. What was stored before a new effect, more seats or another rule is still there afterwards."""

import shutil
from dataclasses import replace

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.model.move import IllegalMove
from cardtable.model.options import Option
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.modes.dropped import open_file
from tests.storage.rounds import COMPUTER, LUCJA, SAMPLES, begun, edit, finished, play, save


def change_rules(monkeypatch, game_id, change, **declared):
    game = GAMES[game_id]

    def make_rules(*arguments):
        rules = game.make_rules(*arguments)
        change(rules)
        return rules

    monkeypatch.setitem(GAMES, game_id, replace(game, make_rules=make_rules, **declared))


def count_the_moves(rules):
    """Adds a field to the state, which every move changes."""
    blank, apply = rules.blank, rules.apply
    wider = type("Wider", (type(blank()),), {"made": 0})

    def counting(state, *arguments):
        state.made += 1
        apply(state, *arguments)

    rules.blank, rules.apply = lambda: wider(rules.seats), counting
    rules.effect_ranges = {**rules.effect_ranges, "made": range(10_000)}


def forbid_kings(rules):
    why_not = rules.why_not
    rules.why_not = lambda state, move: "No Kings." if " K" in rules.write(move) else why_not(state, move)


def forget_drawing(rules):
    read = rules.read

    def reading(text):
        if text == "draw":
            raise IllegalMove("Nobody draws any more.")
        return read(text)

    rules.read = reading


def views(replay):
    return [replay.view(moves) for moves in range(len(replay.turns) + 1)]


def test_an_added_state_field_and_option_strand_nothing(start, folder, monkeypatch):
    shutil.copytree(SAMPLES, folder)
    save(start(), finished("makao", id="recent"))
    options = (*GAMES["makao"].options, Option("turbo", False, "Turbo", ""))
    start()
    change_rules(monkeypatch, "makao", count_the_moves, options=options)
    store = start()
    match = store.load_game("makao").match
    assert (len(match.moves), match.view(0).effects["made"], match.rules.options["turbo"]) == (8, 8, False)
    replays = [store.finished.replay(result.id) for result in store.finished.with_replays(game="makao")]
    assert [(bool(each.turns), each.caveat) for each in replays] == [(True, "")] * 2
    assert (store.settings.setups["makao"].options, store.take_notices()) == ({"pairs": False}, [])


def test_more_seats_keep_the_names(start, folder, monkeypatch):
    shutil.copytree(SAMPLES, folder)
    monkeypatch.setitem(GAMES, "makao", replace(GAMES["makao"], seats=range(2, 13)))
    store = start()
    assert [store.settings.person_name(seat) for seat in (0, 1, 11)] == ["Łucja", "Player 2", "Player 12"]
    assert (len(store.load_game("makao").players), store.take_notices()) == (2, [])


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_replay_is_the_open_view_after_each_move(start, game):
    round_ = Round(cardtable.new_match(game, deal=3), (LUCJA, COMPUTER), conceded=[0])
    expected = [round_.match.open_view()]
    while len(expected) < 60 and round_.match.to_act is not None:
        expected.append(play(round_.match, 1).open_view())
    save(start(), round_)
    assert views(start().finished.replay(round_.id)) == expected


@pytest.mark.parametrize("change", [forbid_kings, forget_drawing])
def test_a_replay_shows_what_happened_under_any_later_rules(start, tmp_path, monkeypatch, change):
    round_ = finished("makao")
    happened = views(Replay.of(round_))
    save(start(), round_)
    store = start()
    exported = store.finished.export(store.finished.with_replays()[0], tmp_path)
    change_rules(monkeypatch, "makao", change)
    for replay in (store.finished.replay(round_.id), open_file(store, exported)):
        assert (views(replay), replay.round) == (happened, None)
        assert "the coach cannot review it" in replay.caveat


def test_a_history_lost_to_a_change_of_rules_is_said_and_the_game_goes_on(start, monkeypatch):
    round_ = begun("makao", moves=40)
    save(start(), round_)
    store = start()
    change_rules(monkeypatch, "makao", forbid_kings)
    match = store.load_game("makao").match
    assert (match.position(), match.moves) == (round_.match.position(), [])
    [notice] = store.take_notices()
    assert "The rules have changed" in notice


def test_a_version_1_game_that_todays_rules_cannot_follow_keeps_its_result_and_says_so(
    start, folder, monkeypatch
):
    shutil.copytree(SAMPLES, folder)
    change_rules(monkeypatch, "makao", forbid_kings)
    store = start()
    replay = store.finished.replay("b000000000000002")
    assert (replay.view(0).result.winner, store.finished.statistics().summary().total_moves) == (0, 131)
    assert "only its last position" in replay.caveat


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save["match"]["moves"].__setitem__(2, "paly"), "Move 3 does not fit"),
        (lambda save: save["steps"].pop(), "do not lead to its last position"),
        (lambda save: save["steps"][0]["piles"].update(hand0=""), "Move 1 does not fit"),
        (lambda save: save["steps"][0]["events"][0].update(target="sleeve"), "Move 1 does not fit"),
        (lambda save: save["steps"][0]["events"][0].pop("cards"), "is not an event"),
        (lambda save: save.update(conceded=[5]), "no seat 5"),
    ],
)
def test_a_damaged_export_is_not_mistaken_for_a_change_of_rules(start, tmp_path, change, cause):
    store = start()
    save(store, finished())
    exported = store.finished.export(store.finished.with_replays()[0], tmp_path)
    edit(exported, change)
    with pytest.raises(cardtable.SaveError, match=cause):
        open_file(store, exported)
