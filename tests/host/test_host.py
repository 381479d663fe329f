"""The host, with no window: connections, computers, taking back, and saving."""

from dataclasses import replace

import pytest

import cardtable
from cardtable.games.bots import Computer
from cardtable.host.computers import PAUSE, Computers
from cardtable.host.host import Host
from cardtable.host.screen import HostedScreen
from cardtable.host.worker import Job, Worker
from cardtable.language import Message, message_of
from cardtable.model.events import NOBODY
from cardtable.model.player import Player
from cardtable.model.round import Round
from tests.games.helpers import table

MAKAO = {"hand0": "9S 4S 6D", "hand1": "9D 7C 5H", "hand2": "9C TC QD", "stock": "2C 3C 8D", "pile": "7S"}


class Saves(list):
    """Stands in for a mode, and keeps how many moves each save held."""

    def allows(self, round_, help_):
        return not round_.has_phones

    def reply(self, round_, worker):
        return None

    def keep(self, round_):
        self.append(len(round_.match.turns))


def hosted(kinds, match=None, **details):
    players = tuple(Player(f"Seat {seat}", kind, 7) for seat, kind in enumerate(kinds.split()))
    round_ = Round(match or table("makao", 3, **MAKAO), players, **details)
    return Host(round_, Saves(), Worker(in_process=True))


def refusal(connection, number, move):
    with pytest.raises(cardtable.IllegalMove) as refused:
        connection.play(number, move)
    assert isinstance(message_of(refused.value), Message)
    return str(refused.value)


def test_a_move_is_saved_once_and_told_once():
    host, told = hosted("human human human"), []
    host.listeners.append(lambda: told.append(host.update(1).number))
    host.connect(0).play(0, "play 9S")
    assert (host.steward, told) == ([0, 1], [1])


def test_stale_out_of_turn_and_illegal_moves_are_refused_with_a_sentence_and_change_nothing():
    host = hosted("human phone phone")
    host.connect(0).play(0, "play 9S")
    assert "moved on" in refusal(host.connect(1), 0, "play 9D")
    assert "Seat 1 is to play" in refusal(host.connect(2), 1, "play 9C")
    assert "Seat 1 is to play" in refusal(host.connect(NOBODY), 1, "draw")
    assert refusal(host.connect(1), 1, "play 7C")
    host.connect(1).concede()
    assert "conceded" in refusal(host.connect(1), 1, "play 9D")
    host.close()
    assert "over" in refusal(host.connect(2), 1, "draw")
    assert host.round.match.moves == ["play 9S"]


def test_an_update_holds_no_seed_and_no_secret_deal():
    update = hosted("phone phone normal", secret_deal=True).update(0)
    assert {seat.player.seed for seat in update.seats} == {0} and update.deal is None


def test_a_computer_waits_for_the_table_unless_a_phone_is_waiting_too():
    for kinds, moves in (("normal human human", 0), ("normal human phone", 1)):
        host = hosted(kinds)
        host.poll(60)
        assert host.update(NOBODY).number == moves


def test_a_computer_does_not_think_about_its_only_move(monkeypatch):
    monkeypatch.delattr(Computer, "choose")
    host = hosted("expert human", table("faceoff", hand0="9D 6C", hand1="8C", pile="5S", stock="2C 3C"))
    HostedScreen(host).rest(PAUSE)
    host.poll(0)
    assert host.round.match.moves == ["draw"]


def test_a_computer_stands_in_only_while_it_is_asked_to():
    host = hosted("phone phone phone")
    host.stand_in(0, True)
    host.stand_in(0, False)
    host.poll(60)
    assert host.update(NOBODY).number == 0
    host.stand_in(0, True)
    host.poll(60)
    assert (host.update(NOBODY).number, host.round.conceded) == (1, [])


def test_a_table_with_phones_has_no_hints_or_undo_and_its_screen_cannot_reach_their_seats():
    host = hosted("human phone normal")
    screen = HostedScreen(host)
    screen.ask_hint()
    assert not screen.hinting
    screen.connect(0).play(0, "play 9S")
    assert not screen.can_undo
    assert screen.final_view() is None
    for seat in (1, 2):
        with pytest.raises(ValueError, match="not at the screen"):
            screen.connect(seat)


@pytest.mark.parametrize(
    ("match", "move", "possible"),
    [
        (lambda: table("shed", hand0="5C 6C", hand1="KC"), "play 5C", True),
        (lambda: table("shed", hand0="5C 6C", hand1="KC", pile="9S"), "pickup", True),
        (lambda: table("shed", hand0="5C 6C", hand1="KC", stock="AD"), "play 5C", False),
        (lambda: table("shed", down0="5C 6C", hand1="KC"), "flip 0", False),
        (lambda: table("faceoff", hand0="QS 6C", hand1="KC", pile="5S", stock="2C 3C 4C"), "play QS", True),
        (lambda: cardtable.new_match("winlane"), "play 3H lane 1", True),
    ],
    ids=["a play", "a pick-up", "a refill", "a blind card", "somebody else draws", "a card laid face down"],
)
def test_a_move_can_be_taken_back_unless_it_revealed_a_card(match, move, possible):
    host = hosted("human human", match())
    host.connect(0).play(0, move)
    host.undo()
    assert (host.round.match.moves, host.round.assisted) == ([] if possible else [move], False)


def test_turning_up_a_lane_card_cannot_be_taken_back():
    host = hosted("human human", cardtable.new_match("winlane"))
    host.connect(0).play(0, "play 3H lane 1")
    host.connect(1).play(1, "play 3S lane 1")
    assert host.undo_point is None


@pytest.mark.parametrize(("lead", "stands"), [("seat", False), ("lowest", True), ("lowest_card", True)])
def test_upcards_stand_once_they_have_shown_who_holds_the_lowest_card(lead, stands):
    host = hosted("human human", cardtable.new_match("shed", 2, 1, {"lead": lead}, first=0))
    for seat in range(2):
        host.connect(seat).play(seat, host.update(seat).moves[0])
    assert (host.undo_point is None) == stands


def test_taking_back_a_move_that_a_computer_has_answered_is_assisted():
    host = hosted("human normal human")
    host.connect(0).play(0, "play 9S")
    host.computers.rest(1)
    host.poll(0)
    host.undo()
    assert (host.round.match.moves, host.round.assisted) == ([], True)


def test_skipping_waits_until_only_computers_are_left():
    host = hosted("human normal normal")
    host.skip()
    host.poll(0)
    assert host.update(NOBODY).number == 0
    host.seat(0, replace(host.round.players[0], kind="easy"))
    host.skip()
    for _ in range(50):
        host.poll(0)
    assert host.update(NOBODY).result


@pytest.mark.parametrize(("move", "stands"), [("play 9S", True), ("play 9S macao", False)])
def test_a_forgotten_call_stands(move, stands):
    piles = MAKAO | {"hand0": "9S 6D"}
    host = hosted("human human human", table("makao", 3, options={"catch_macao": True}, **piles))
    host.connect(0).play(0, move)
    assert (host.undo_point is None) == stands


TICK = 1 / 16


def ticks_to_move(computers, thought, *, starting=0):
    """The thinking process takes `starting` ticks to begin, and `thought` more to answer."""
    job = Job()
    computers.expect(1, job)
    for tick in range(100):
        if tick >= starting:
            job._advance(*(("draw", 1) if tick >= starting + thought else (None, 0.01)))
        computers.wait(TICK, elsewhere=False)
        computers.rest(TICK)
        if computers.move:
            return tick
    raise AssertionError("it never moved")


@pytest.mark.parametrize("starting", [0, 50])
def test_thinking_is_hidden_in_the_pause_however_late_it_begins(starting):
    assert (
        len({ticks_to_move(Computers(pause=10 * TICK), thought, starting=starting) for thought in (0, 8)})
        == 1
    )


def test_thinking_that_outlasts_the_pause_sets_the_pace_for_a_while():
    computers = Computers(pause=TICK)
    ticks_to_move(computers, 20, starting=50)
    assert [ticks_to_move(computers, thought) for thought in (0, 3, 19, 0)] == [19] * 4
    assert [ticks_to_move(computers, 0) for _ in range(8)][-1] == 0
    assert [ticks_to_move(computers, thought) for thought in (90, 0)] == [90, 31]


def test_a_computer_pauses_before_it_plays_or_keeps_a_drawn_card():
    piles = MAKAO | {"hand0": "9S 6D 7D", "hand1": "5C 6C"}
    host = hosted("human normal human", table("makao", 3, options={"play_drawn": True}, **piles))
    host.connect(0).play(0, "play 9S")
    numbers = []
    for rest in (PAUSE, 0, PAUSE):
        host.computers.rest(rest)
        host.poll(0)
        numbers.append(host.update(NOBODY).number)
    assert numbers == [2, 2, 3]


def test_a_move_stands_once_somebody_has_conceded():
    host = hosted("human human human")
    host.connect(0).play(0, "play 9S")
    assert host.undo_point == 0
    host.connect(2).concede()
    assert host.undo_point is None
