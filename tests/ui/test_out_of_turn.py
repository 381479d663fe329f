"""At the screen, nobody waits for their turn to arrange upcards or to catch a missed call."""

import pytest

import cardtable
from cardtable.model.card import card_text
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.model.scoresheet import Scoresheet, Terms
from cardtable.scenes.table.browser import Browser
from tests.phones.tables import Guest, WindowTable, players
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import arrange, corner, prompt, settle

MAKAO = {"stock": "8D 8H TD 7C 6C 5C 9C", "pile": "9S"}


@pytest.mark.parametrize("phone_is_quicker", [False, True])
def test_upcards_are_swapped_while_a_phone_chooses(app, phone_is_quicker):
    night = WindowTable(app, Round(cardtable.new_match("shed", 2, 1, first=0), players("phone,human")))
    guest = Guest(night).join()
    night.until(lambda: night.host)
    match = night.match
    settle(app)
    app.tap("show")
    settle(app)
    table, phone = app.scene.table, night.host.connect(0)
    assert prompt(app).startswith("Duke")
    held = table.hand[0]
    wanted = card_text(held.card)
    app.click(corner(held))
    app.click(table.piles["up1"][0].pose.centre)
    if phone_is_quicker:
        phone.play(0, match.legal_moves()[0])
        app.wait(1)
    app.tap("ready")
    app.wait(1)
    if not phone_is_quicker:
        assert not (table.hand or app.has("show"))
        phone.play(0, match.legal_moves()[0])
    assert wanted in match.view(0).piles["up1"]
    guest.close()


def forget_the_call(app, kinds):
    hands = {"hand0": "5S 6D", "hand1": "QC QD 7D", "hand2": "KC KD 7H", "hand3": "JC JD 6H"}
    hands = dict(list(hands.items())[: len(kinds.split(","))])
    round_ = arrange(app, "makao", kinds, {"catch_macao": True}, **hands, **MAKAO)
    app.tap("show")
    settle(app)
    MousePlayer(app).make("play 5S")
    while not app.has("stop makao") and len(round_.match.turns) == 1:
        app.step(0.1)
    return round_


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
def test_a_missed_call_is_caught_while_a_computer_is_to_act(app, player):
    round_ = forget_the_call(app, "human,easy,human")
    player(app).use("stop makao", "c")
    assert (round_.match.moves[1], round_.pressed) == ("catch", {1: 2})


def test_of_several_at_the_screen_the_log_names_who_pressed(app):
    forget_the_call(app, "human,human,human,human")
    app.tap("stop makao")
    assert [app.has(f"by {seat}") for seat in range(4)] == [False, True, True, True]
    app.tap("by 3")
    settle(app)
    assert any("Mingus" in line and "Łucja" in line for line in app.scene.table.log)


@pytest.mark.parametrize("browsing", [False, True])
def test_the_host_decides_whether_the_pile_can_be_looked_through(app, browsing):
    match = cardtable.from_position("shed", 2, 0, None, {"hand0": "9C", "hand1": "AC", "pile": "3S 4S"})
    players = Player("Ola", "human"), Player("Pip", "easy")
    app.sit(Round(match, players, scoresheet=Scoresheet(Terms(browsing=browsing))))
    settle(app)
    app.key(ord("v"))
    assert isinstance(app.scene, Browser) == browsing


def test_a_television_asks_everybody_for_upcards_at_once(app):
    night = WindowTable(app, Round(cardtable.new_match("shed", 2, 1, first=0), players("phone,easy")))
    guest = Guest(night).join("Ola")
    night.until(lambda: night.host)
    app.wait(4)
    assert prompt(app) == "Everybody, arrange your cards Waiting for Ola"
    guest.close()
