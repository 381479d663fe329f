"""Joining, playing, leaving and coming back, over the bare protocol."""

import json

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.host.guest_list import MOST_WAITING
from cardtable.model.party import MOST_WATCHERS
from cardtable.model.round import SECRET_DEAL_BITS, Round
from cardtable.model.scoresheet import Scoresheet, Terms
from cardtable.phones import guards
from tests.phones.tables import arranged, dealt, players

KEY = "a device’s own key".encode().hex()


def play_out(table, *guests):
    while (
        table.until(lambda: table.round.result or table.match.to_act in [each.seat for each in guests])
        is True
    ):
        [acting] = (each for each in guests if each.seat == table.match.to_act)
        acting.play(acting.catch_up()["moves"][0])
    return [each.catch_up() for each in guests]


def test_the_cards_are_dealt_when_the_last_phone_sits_down(host, guest):
    table = host(dealt("faceoff", "easy,phone,phone"))
    first = guest(table).join("Ola")
    assert first.next("party")["status"] == "Waiting for 1 more phone"
    assert "not dealt" in first.refused("move", number=0, move="draw")
    assert "Choose another name" in guest(table).refused("join", code=table.code, name="OLA")
    assert first.view is None and table.match.moves == []
    second = guest(table).join("<b>{name}</b>")
    assert (first.seat, second.seat) == (1, 2) and first.next("view")["number"] == 0
    assert table.round.names == ["Ana", "Ola", "<b>{name}</b>"]


def test_a_guest_gets_the_seat_that_has_their_name(table, guest):
    assert guest(table).join("duke").seat == 1


def test_a_view_follows_each_move_and_is_as_in_the_library(host, guest):
    table = host(dealt("makao", "phone,easy,phone"))
    guests = guest(table).join("Ola"), guest(table).join("Bartek")
    play_out(table, *guests)
    for each in guests:
        views = [view for view in map(json.loads, each.heard) if view["type"] == "view"]
        assert [view["number"] for view in views] == list(range(len(table.match.moves) + 1))
        match = table.match.rewound(0)
        for view, move in zip(views, [*table.match.moves, None], strict=True):
            seen = match.view(each.seat)
            assert view["piles"] == {name: list(cards) for name, cards in seen.piles.items()}
            assert (view["moves"], view["to_act"]) == (list(seen.legal_moves), seen.to_act)
            assert view["places"] == (None if move else list(match.result.places))
            if move:
                match.play(move)


def test_each_device_has_its_own_language(table, guest):
    ola, bob = guest(table).join("Ola", language="pl"), guest(table).join("Bob")
    assert ola.catch_up()["prompt"]["heading"] == "Twoja kolej"
    assert bob.catch_up()["prompt"]["heading"] == "Ola’s turn"
    ola.next("view")
    ola.send("language", language="en")
    assert ola.next("view")["prompt"]["heading"] == "Your turn"


def test_a_computer_stands_in_until_the_phone_is_back(table, guest):
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.close()
    table.until(lambda: bartek.listen().party and bartek.party["people"][0]["status"] == "Away")
    table.night.stand_in(table.member("Ola"), True)
    table.until(lambda: table.match.moves, "the computer’s move")
    guest(table).join(token=ola.token)
    assert not table.host.update(0).seats[0].stood_in and table.round.conceded == []


def test_continuing_brings_the_same_phones_back_to_the_same_port(table, host, guest):
    ola, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.play(ola.catch_up()["moves"][0])
    before, url = ola.catch_up(), table.door.url
    table.close()
    with pytest.raises(ConnectionRefusedError):
        guest(table)
    again = host()
    assert again.door.url == url and not again.door.moved
    assert guest(again).join(token=ola.token).catch_up()["piles"] == before["piles"]


def test_the_deal_is_large_and_is_not_sent_during_the_game(host, guest):
    table = host(dealt("winlane", "phone,easy", deal=None))
    ola, deal = guest(table).join(), table.match.deal
    play_out(table, ola)
    assert 64 < deal.bit_length() <= SECRET_DEAL_BITS and not ola.party["notice"]
    assert not any(str(deal) in text for text in ola.heard[:-1])


def test_a_chosen_deal_is_announced(table, guest):
    assert "chosen by its number" in guest(table).join().next("party")["notice"]


def test_a_guest_can_concede(table, guest):
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.send("concede")
    assert table.until(lambda: bartek.listen().view and bartek.view["places"]) == [2, 1]
    assert bartek.view["results"]["headline"] == "You win!"


def test_the_rules_come_with_the_house_rules_in_force(host, guest):
    ola = guest(host(dealt("shed", "phone,easy", chance=True))).join()
    ola.send("rules")
    *sections, in_force = ola.next("rules")["sections"]
    assert any(each["picture"] for each in sections) and "chance" in in_force["text"].lower()


def test_the_newest_connection_wins_and_a_move_sent_twice_is_made_once(table, guest):
    old, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    move = old.catch_up()["moves"][0]
    old.play(move)
    assert old.because("move", number=0, move=move) == "repeated"
    new = guest(table).join(token=old.token)
    assert old.next("refused")["because"] == "replaced"
    old.await_close()
    assert new.because("move", number=0, move=move) == "repeated" and table.match.moves == [move]
    assert new.seat == 0 and new.view["log"] and not new.party["people"][0]["missing"]


def test_a_join_sent_twice_seats_once_on_one_socket_or_two_and_across_a_restart(table, host, guest):
    bartek = guest(table).join("Bartek")
    token = bartek.token
    assert bartek.join("Bartek").token == token and len(table.party.expected) == 1
    first, second = guest(table).join("Ola", key=KEY), guest(table).join("Ola", key=KEY)
    assert (first.seat, first.token) == (second.seat, second.token) and len(table.party.members) == 2
    table.close()
    assert guest(host()).join("Ola", key=KEY).token == first.token


@pytest.mark.parametrize("name", ["OLA", " ola ", "O\u200bla", "\u041ela"])
def test_a_name_that_looks_like_a_connected_guests_is_refused_and_never_offered(table, guest, name):
    guest(table).join("Ola")
    assert guest(table).because("join", code=table.code, name=name) == "name"
    assert table.night.guests.knocks == {}


def lose_page(table, guest, loser, name):
    loser.close()
    table.until(lambda: table.night.guests.is_away(table.member(name)))
    asking = guest(table)
    asking.send("join", code=table.code, name=name.lower(), key=KEY)
    assert asking.next("waiting")["text"] == "Waiting for the host"
    return asking


def test_a_lost_page_gets_its_seat_and_record_back_only_by_the_hosts_allow(table, guest):
    ola, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    before, person = ola.catch_up(), table.round.players[0].person
    asking = lose_page(table, guest, ola, "Ola")
    assert "Join the table first" in asking.refused("move", number=0, move=before["moves"][0])
    assert guest(table).because("join", code=table.code, name="Ola") == "name"
    assert [json.loads(text)["type"] for text in asking.heard] == ["waiting", "refused"]
    table.night.allow(table.member("Ola"))
    assert asking.catch_up()["piles"] == before["piles"] and table.round.players[0].person == person != ""
    assert guest(table).because("join", token=ola.token) == "unknown"


@pytest.mark.parametrize("ending", ["the host refuses", "the owner returns", "the asker goes"])
def test_a_seat_is_offered_only_while_it_is_away_and_asked_for(table, guest, ending):
    ola, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    asking = lose_page(table, guest, ola, "Ola")
    if ending == "the asker goes":
        asking.close()
    else:
        table.night.deny(table.member("Ola")) if ending == "the host refuses" else guest(table).join(
            token=ola.token
        )
        assert asking.next("refused")["because"] == "denied"
    table.until(lambda: not table.night.guests.knocks)
    table.night.allow(table.member("Ola"))
    assert table.member("Ola").token == ola.token


def test_a_latecomer_watches_at_once_and_sits_at_the_next_deal(table, guest):
    ola, _, iga = (guest(table).join(name) for name in ("Ola", "Bartek", "Iga"))
    view = iga.catch_up()
    assert (iga.seat, view["moves"], view["piles"]["hand0"][0]) == (None, [], None)
    assert "seat at the next deal" in iga.party["status"]
    assert "watching" in iga.refused("move", number=0, move="draw") and iga.refused("concede")
    ola.send("concede")
    table.until(lambda: table.round.result)
    table.night.deal()
    assert all(iga.catch_up()["piles"]["hand2"]) and iga.seat == 2


def test_so_many_may_watch_and_wait_and_no_more(table, guest):
    guests = [guest(table).join(f"Guest {number}") for number in range(2 + MOST_WATCHERS)]
    assert guest(table).because("join", code=table.code, name="Iga") == "full"
    for number, each in enumerate(guests[: MOST_WAITING + 1]):
        each.socket.socket.shutdown(2)
        table.until(lambda number=number: table.night.guests.is_away(table.member(f"Guest {number}")))
        (asking := guest(table)).send("join", code=table.code, name=f"Guest {number}")
        answer = asking.next("waiting" if number < MOST_WAITING else "refused")
    assert answer["because"] == "full"


def test_leaving_is_no_concession_and_the_score_waits_for_their_return(host, guest):
    table = host(dealt("faceoff", "phone,phone"))
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    assert ola.because("leave") == "left"
    play_out(table, bartek)
    assert table.round.conceded == [] and {turn.seat for turn in table.match.turns} == {0, 1}
    points = bartek.party["people"][0]["points"]
    back = lose_page(table, guest, ola, "Ola")
    table.night.allow(table.member("Ola"))
    assert back.next("party")["people"][0] | {"points": points, "missing": False} == back.party["people"][0]


def test_a_game_that_everybody_has_left_is_not_played_out(host, guest):
    table = host(dealt("faceoff", "phone,easy"))
    guest(table).join().because("leave")
    assert (table.party.phase, table.party.games, table.host) == ("between", [], None)


def test_a_removed_guest_cannot_come_back_and_a_watcher_may_take_the_hand(table, guest):
    ola, bartek, iga = (guest(table).join(name) for name in ("Ola", "Bartek", "Iga"))
    ola.play(ola.catch_up()["moves"][0])
    hand, code = ola.catch_up()["piles"]["hand0"], table.code
    table.night.remove(table.member("Ola"))
    table.night.hand_over(0, table.member("Iga"))
    assert ola.next("refused")["because"] == "removed"
    assert guest(table).because("join", token=ola.token) == "unknown"
    assert guest(table).because("join", code=code, name="Jan") == "code"
    table.until(lambda: iga.listen().seat == 0 and bartek.listen().view["whole"] and iga.view["seat"] == 0)
    assert iga.view["piles"]["hand0"] == hand and iga.view["log"] == bartek.view["log"] != []


def test_upcards_wait_at_the_host_through_a_reload(host, guest):
    table = host(dealt("shed", "phone,phone"))
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    view = bartek.catch_up()
    assert view["moves"] == [] and view["turn"]["arrange"]
    bartek.send("move", number=0, move=(move := view["turn"]["offers"][-1]["move"]))
    table.until(lambda: bartek.listen().view["early"])
    assert guest(table).join(token=bartek.token).catch_up()["early"] == move
    ola.play(ola.catch_up()["moves"][0])
    assert table.match.moves[1] == move and not any(json.loads(text).get("early") for text in ola.heard)


def test_the_timer_is_told_to_every_phone(host, guest):
    round_ = dealt("faceoff", "phone,phone")
    round_.scoresheet = Scoresheet(Terms(timer=30))
    table = host(round_)
    ola, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    assert ola.next("timer") | {"seats": [0], "seconds": 30, "left": 30} == json.loads(ola.heard[-1])
    table.night.poll(12)
    assert guest(table).join("Iga").next("timer")["left"] == 18


def test_a_colour_is_one_guests_own(table, guest):
    ola, bartek = guest(table).join("Ola", colour="teal", portrait="fox"), guest(table).join("Bartek")
    assert bartek.because("profile", colour="teal") == "taken"
    ola.send("profile", colour="pink")
    table.until(lambda: bartek.listen().party["people"][0]["colour"] == "pink")
    assert (table.round.players[0].portrait, table.round.players[0].colour) == ("fox", "pink")


def test_reactions_reach_everybody_at_a_rate_that_a_new_socket_does_not_raise(table, guest, monkeypatch):
    monkeypatch.setattr("cardtable.phones.guests.monotonic", lambda: 0)
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    for _ in range(guards.REACTIONS.at_once):
        ola.send("react", reaction="wow")
        assert bartek.next("reaction") == {"type": "reaction", "id": 1, "seat": 0, "reaction": "wow"}
    assert guest(table).join(token=ola.token).because("react", reaction="wow") == "rate"
    for _ in range(guards.CHOICES.at_once):
        bartek.send("sit", playing=True)
    assert bartek.because("profile", colour="pink") == "rate" and not bartek.closed


def test_the_regulars_talk_reaches_the_phones(host, guest):
    table = host(arranged("faceoff", "phone,pip", hand0="5C 6C", hand1="9D 8D", pile="5S"))
    assert guest(table).join().next("talk")["seat"] == 1


def test_upcards_chosen_early_outlive_a_kill(host, guest):
    table = host(Round.dealt(GAMES["shed"].rules(3), players("phone,phone,phone"), deal=1, first=0))
    ola, bartek, _ = (guest(table).join(name) for name in ("Ola", "Bartek", "Iga"))
    move = table.host.update(1).moves[-1]
    bartek.send("move", number=0, move=move)
    bartek.settle()
    table.close()
    table = host()
    assert guest(table).join(token=bartek.token).catch_up()["early"] == move
    ola = guest(table).join(token=ola.token)
    ola.play(ola.catch_up()["moves"][0])
    assert table.match.moves[1] == move and table.round.restarted().early == table.round.early == {}
