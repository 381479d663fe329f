"""Upcards at once, anybody catching, the turn timer and the host's switches."""

import pytest

import cardtable
from cardtable.host.computers import PAUSE
from cardtable.host.requests import MoveRequest
from cardtable.model.events import NOBODY
from cardtable.model.help import Help
from cardtable.model.scoresheet import Scoresheet, Terms
from tests.games.helpers import table
from tests.host.test_host import MAKAO, hosted, refusal


def on_one_card(kinds, move):
    match = table(
        "makao", 3, options={"catch_macao": True}, **MAKAO | {"hand0": "9S 6D", "stock": "2C 3C 8D 8C 8H 5C"}
    )
    host = hosted(kinds, match)
    host.connect(0).play(0, move)
    return host


def test_upcards_are_chosen_at_once_and_made_in_seat_order():
    host = hosted("phone phone phone", cardtable.new_match("shed", 3, 1))
    first, second, third = (host.update(seat).moves for seat in range(3))
    host.connect(2).play(0, third[1])
    host.connect(2).play(0, third[2])
    assert (host.update(2).early, host.update(2).moves, host.update(0).number) == (third[2], (), 0)
    assert host.update(NOBODY).yet_to_choose == (1,)
    assert host.update(1).early is host.update(NOBODY).early is None
    assert refusal(host.connect(1), 0, first[-1])
    host.connect(0).play(0, first[-1])
    host.connect(1).play(0, second[-1])
    assert host.round.match.moves == [first[-1], second[-1], third[2]]
    assert "moved on" in refusal(host.connect(1), 0, second[-1]) and host.update(2).early is None


def test_a_saved_choice_is_made_if_its_turn_has_come_and_dropped_if_it_is_impossible():
    match = cardtable.new_match("shed", 3, 1)
    move = match.legal_moves()[-1]
    host = hosted("phone phone phone", match, early={1: "nonsense", 2: move, 9: move, 0: move})
    assert (match.moves, host.round.early) == ([move], {})


def test_anybody_catches_and_the_log_names_who_pressed():
    host = on_one_card("phone phone phone", "play 9S")
    host.connect(2).play(1, "catch")
    update, wording = host.update(NOBODY), host.game.make_wording(host.round.match.rules)
    assert (host.round.match.turns[-1].seat, update.to_act, len(update.view.piles["hand0"])) == (1, 1, 6)
    assert "Seat 2 catches Seat 0 without a call." in wording.log(update.view.history, update.names)
    assert "no missed call" in refusal(host.connect(2), 2, "catch")
    assert "not your turn" in refusal(host.connect(NOBODY), 2, "catch")


@pytest.mark.parametrize("move", ["play 9S", "play 9S macao"])
@pytest.mark.parametrize(("kinds", "waits"), [("human normal human", True), ("human normal normal", False)])
def test_a_computer_leaves_people_two_seconds_to_catch_whether_or_not_they_can(move, kinds, waits):
    host = on_one_card(kinds, move)
    host.computers.rest(PAUSE)
    host.poll(2)
    assert host.update(NOBODY).number == (1 if waits else 2)
    host.poll(1)
    assert host.update(NOBODY).number == 2


def test_when_the_timer_runs_out_a_computer_makes_that_one_move():
    host = hosted("phone phone phone", scoresheet=Scoresheet(Terms(timer=20)))
    host.poll(19)
    assert (host.clock.seat, host.clock.left, host.update(0).number) == (0, 1, 0)
    host.poll(1)
    assert (host.clock.seat, host.clock.left, host.update(0).number) == (1, 20, 1)
    assert host.update(0).playing == [0, 1, 2] and not host.update(0).seats[0].stood_in


@pytest.mark.parametrize("ready", range(4))
def test_those_who_choose_at_once_share_one_countdown(ready):
    match = cardtable.new_match("shed", 4, 1)
    host = hosted("phone phone phone phone", match, scoresheet=Scoresheet(Terms(timer=20)))
    host.poll(12)
    host.connect(ready).play(0, host.update(ready).moves[0])
    assert host.clock.left == 8
    host.poll(8)
    for _ in range(3):
        host.poll(0)
    assert host.clock.missed == [seat for seat in range(4) if seat != ready]
    assert (len(match.turns), host.clock.left) == (4, 20)


@pytest.mark.parametrize(("kinds", "timer"), [("phone phone phone", 0), ("human human human", 15)])
def test_there_is_no_timer_unless_a_table_with_phones_asks_for_it(kinds, timer):
    host = hosted(kinds, scoresheet=Scoresheet(Terms(timer=timer)))
    host.poll(10_000)
    assert host.update(0).number == 0 and host.clock.seat is None


@pytest.mark.parametrize(
    ("switch", "barred"),
    [
        ("hints", {Help.HINT}),
        ("take_backs", {Help.UNDO, Help.TAKE_BACK, Help.RESTART, Help.NEW_DEAL}),
        ("browsing", {Help.BROWSE}),
    ],
)
def test_the_host_switches_help_off_for_the_whole_table(switch, barred):
    host = hosted("human human human", scoresheet=Scoresheet(Terms(**{switch: False})))
    assert {each for each in Help if not host.allows(each)} == barred


def test_a_computer_whose_thinking_fails_still_makes_a_pass_that_is_only_for_show():
    piles = {"hand0": "5H 6S", "hand1": "8H 9S", "pile": "KD", "stock": "2C 3C"}
    host = hosted("phone phone", table("faceoff", 2, options={"play_drawn": True}, **piles))
    host.connect(0).play(0, "draw")
    assert host.telling.only_for_show
    assert MoveRequest(host.update(0).view, "expert", 1).stopgap() == "pass"
