"""Joining, playing, leaving and coming back, over the bare protocol."""

import json

import pytest

from cardtable.model.round import SECRET_DEAL_BITS
from tests.phones.tables import arranged, dealt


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
    assert first.next("company")["waiting"] == "Waiting for 1 more phone"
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


def test_a_drawn_card_that_may_be_played_is_told_to_its_holder_alone(host, guest):
    piles = {"hand0": "9C 8C", "hand1": "6C 7C", "pile": "5H", "stock": "9D 6H"}
    table = host(arranged("makao", "phone,phone", {"play_drawn": True}, **piles))
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.catch_up()
    ola.play("draw")
    assert "pass" in ola.catch_up()["moves"] and bartek.catch_up()["number"] == 0
    ola.play("pass")
    assert bartek.catch_up()["log"] == ["Ola draws a card."]


def test_each_device_has_its_own_language(table, guest):
    ola, bob = guest(table).join("Ola", language="pl"), guest(table).join("Bob")
    assert ola.catch_up()["prompt"]["heading"] == "Twoja kolej"
    assert bob.catch_up()["prompt"]["heading"] == "Ola’s turn"
    ola.next("view")
    ola.send("language", language="en")
    assert ola.next("view")["prompt"]["heading"] == "Your turn"


def test_the_newest_connection_wins_and_a_move_sent_twice_is_made_once(table, guest):
    old, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    move = old.catch_up()["moves"][0]
    old.play(move)
    new = guest(table).join(token=old.token)
    assert old.next("refused")["because"] == "replaced"
    old.await_close()
    assert new.refused("move", number=0, move=move) and table.match.moves == [move]
    assert new.seat == 0 and new.view["log"] and not new.company["people"][0]["missing"]


def test_a_computer_stands_in_until_the_phone_is_back(table, guest):
    ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.close()
    table.until(lambda: bartek.listen().company and bartek.company["people"][0]["status"] == "Away")
    table.party.host.stand_in(0, True)
    table.until(lambda: table.match.moves, "the computer’s move")
    guest(table).join(token=ola.token)
    assert not table.party.host.update(0).seats[0].stood_in and table.round.conceded == []


def test_a_removed_guest_cannot_come_back_and_another_takes_the_hand(table, guest):
    ola, _, code = guest(table).join("Ola"), guest(table).join("Bartek"), table.code
    hand = ola.catch_up()["piles"]["hand0"]
    table.party.remove(0)
    assert ola.next("refused")["because"] == "removed"
    assert "no seat" in guest(table).refused("join", token=ola.token)
    assert "wrong" in guest(table).refused("join", code=code, name="Ola")
    assert guest(table).join("Iga").catch_up()["piles"]["hand0"] == hand


def test_continuing_brings_the_same_phones_back_to_the_same_port(table, host, guest):
    ola, _ = guest(table).join("Ola"), guest(table).join("Bartek")
    ola.play(ola.catch_up()["moves"][0])
    before, url = ola.catch_up(), table.door.url
    table.close()
    with pytest.raises(ConnectionRefusedError):
        guest(table)
    again = host(game="faceoff")
    assert again.door.url == url and not again.door.moved
    assert guest(again).join(token=ola.token).catch_up()["piles"] == before["piles"]


def test_the_deal_is_large_and_secret_until_the_end(host, guest):
    table = host(dealt("winlane", "phone,easy", deal=None))
    ola, deal = guest(table).join(), table.match.deal
    play_out(table, ola)
    assert 64 < deal.bit_length() <= SECRET_DEAL_BITS and not ola.company["notice"]
    assert [str(deal) in text for text in ola.heard].index(True) == len(ola.heard) - 1


def test_a_chosen_deal_is_announced(table, guest):
    assert "chosen by its number" in guest(table).join().next("company")["notice"]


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
