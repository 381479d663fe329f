"""A game added as docs/architecture.md says gets the rest of the product, and keeps its promises."""

from inspect import signature

import pytest

import cardtable
from cardtable.games.makao.effects import SuitCalled
from cardtable.model.event_json import event_from_json, event_to_json
from cardtable.model.events import NOBODY
from cardtable.scenes.rules.page import RulesPage
from tests.games import test_contract as contract
from tests.games.helpers import table
from tests.phones import test_secrecy as wire
from tests.phones.games import play_by_tapping
from tests.phones.tables import arranged, dealt
from tests.secrets import test_screen as screen
from tests.secrets import test_updates as updates
from tests.ui.players import KeyboardPlayer, MousePlayer
from tests.ui.seating import deal, moves_of, settle
from tests.unshipped.eights.game import CRAZY_EIGHTS
from tests.unshipped.eights.rules import Called

GAME = CRAZY_EIGHTS.id
DEAL = 2
"""Seat 0 is dealt an 8."""
CONTRACT = {
    name: test
    for name, test in vars(contract).items()
    if name.startswith("test_") and "seats" in signature(test).parameters
}


def calls(moves):
    return [move for move in moves if " call " in move]


def test_an_eight_goes_on_anything_and_its_suit_must_be_followed():
    match = table(GAME, hand0="8C 9D", hand1="4C 4H 5S 8D", pile="5H", stock="2C")
    assert match.legal_moves() == [f"play 8C call {suit}" for suit in "CDHS"]
    match.play("play 8C call S")
    assert {move.split()[1] for move in match.legal_moves()} == {"5S", "8D"}


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("promise", CONTRACT.values(), ids=CONTRACT)
def test_it_keeps_the_contract(promise, seats, request):
    fixtures = signature(promise).parameters.keys() - {"game", "seats"}
    promise(game=GAME, seats=seats, **{name: request.getfixturevalue(name) for name in fixtures})


def test_it_ends_with_its_cards_conserved():
    contract.test_every_preset_and_pair_of_house_rules_ends_with_its_cards_conserved(GAME)


@pytest.mark.parametrize(("observer", "others"), [(0, "normal"), (NOBODY, "human")])
def test_hidden_cards_change_no_update_or_frame(launch, monkeypatch, observer, others):
    updates.test_the_pairs_really_differ_and_have_every_option(GAME)
    updates.test_hidden_cards_change_no_update_refusal_or_pause(GAME, observer, others)
    screen.test_hidden_cards_change_no_frame_sound_or_pause(launch, monkeypatch, GAME, observer, others)


def test_hidden_cards_reach_no_phone(host, guest, monkeypatch):
    updates.test_hidden_cards_change_no_update_refusal_or_pause(GAME, 0, "phone")
    wire.test_hidden_cards_change_no_byte_on_the_wire(host, guest, monkeypatch, GAME, 0)


def test_no_phone_is_sent_a_card_that_it_has_not_seen(host, guest):
    wire.test_no_byte_of_a_long_game_holds_a_card_that_its_reader_has_not_seen(host, guest, GAME)


def tap_in_the_lobby(app, name):
    while not app.has(name):
        app.tap("more right")
        app.wait(0.5)
    app.tap(name)


@pytest.mark.parametrize("player", [MousePlayer, KeyboardPlayer])
def test_it_is_saved_resumed_and_played_to_its_end(launch, player):
    app = launch(reduced_motion=True)
    tap_in_the_lobby(app, f"learn {GAME}")
    assert isinstance(app.scene, RulesPage)
    left = deal(app, GAME, number=DEAL)
    while not calls(moves_of(left)):
        settle(app)
        player(app).act()
    app = launch()
    tap_in_the_lobby(app, f"continue {GAME}")
    round_ = app.round
    assert round_.match.position() == left.match.position()
    player(app).play_to_the_end()
    assert round_.result and len(app.store.finished.with_replays()) == 1


def test_a_whole_game_over_the_wire(host, guest):
    night = host(dealt(GAME, "phone,phone", DEAL))
    guests = [guest(night).join(name) for name in ("Ola", "Iga")]
    while not night.round.result:
        acting = guests[night.match.to_act]
        acting.play(acting.catch_up()["moves"][-1])
        if calls(night.match.moves[-1:]) and not night.round.result:
            assert all(" called" in str(each.catch_up()["badges"]) for each in guests)
    assert calls(night.match.moves)
    assert [each.catch_up()["places"] for each in guests] == [list(night.round.result.places)] * 2


def test_a_whole_game_by_tapping_the_page(window, phone):
    night = window(
        arranged(GAME, "phone,normal", hand0="8C 4D 9D", hand1="6C 7C QC", pile="5H", stock="2S 3S KS")
    )
    assert calls(play_by_tapping(night, [phone(night).open().join("Ola")]))


def test_every_computer_and_the_coach_find_a_move():
    view = table(GAME, hand0="8C 9D", hand1="5H 6H", pile="5S", stock="2C 3C").view(0)
    moves = {cardtable.make_bot(GAME, level, 1).choose(view) for level in ("easy", "master", "pip", "mei")}
    assert moves | {cardtable.advise(view).move} <= set(view.legal_moves)


def test_two_games_may_give_an_effect_the_same_name():
    written = event_to_json(SuitCalled(1, 2))
    assert event_from_json(written, "cardtable.games.makao") == SuitCalled(1, 2)
    assert event_from_json(written, CRAZY_EIGHTS.folder) == Called(1, 2)
