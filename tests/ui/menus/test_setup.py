import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.options import resolve_options
from cardtable.model.result import Outcome
from cardtable.scenes.dialog import Dialog
from cardtable.scenes.menus.setup import SetupPage
from tests.ui.menus.helpers import begun, dealt, enter_results, record, rewrite, session_of, toasts


def seats(session):
    return [(player.name, player.kind) for player in session.players]


def test_seats_are_added_named_and_removed(app):
    app.tap("play shed")
    for _ in range(3):
        app.tap("Add a seat")
    assert not app.has("Add a seat")
    rewrite(app, "Name 1", "Łucja")
    app.choose("Seat 3", "human")
    app.choose("Seat 4", "expert")
    rewrite(app, "Name 4", "Monk")
    app.tap("Remove seat 2", times=2)
    assert seats(dealt(app, "shed")) == [
        ("Łucja", "human"),
        ("Player 2", "human"),
        ("Monk", "expert"),
        ("Duke", "normal"),
    ]


def test_the_fewest_seats_cannot_be_reduced(app):
    app.tap("play winlane")
    assert not app.has("Remove seat 2")
    assert not app.has("Add a seat")


def test_a_repeated_name_gains_a_number_and_says_so(app):
    app.tap("play makao")
    rewrite(app, "Name 1", "Ada")
    rewrite(app, "Name 2", "ada ")
    assert "That name is taken, so seat 2 will play as ada 2." in app.labels()
    assert dealt(app, "makao").names == ["Ada", "ada 2"]


def test_a_long_name_is_cut_with_a_message(app):
    app.tap("play makao")
    rewrite(app, "Name 1", "W" * 24)
    assert toasts(app) == ["A name has at most 16 characters."]
    assert dealt(app, "makao").names[0] == "W" * 16


def test_an_m_in_a_name_does_not_mute(app):
    app.tap("play makao")
    app.tap("Name 1")
    app.key(pygame.K_m)
    app.type("m")
    assert not app.stage.preferences.muted
    assert app.widget("Name 1").text == "m"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_preset_and_option_can_be_chosen(app, game):
    app.tap(f"play {game.id}")
    for preset in game.presets:
        app.choose("Preset", preset.label)
        assert app.scene.options == resolve_options(game.options, preset.changes)
    for option in game.options:
        before = app.scene.options[option.name]
        other = next(value for value in option.values if value != before)
        if option.is_switch:
            app.tap(option.label)
        else:
            app.choose(option.label, other)
        assert app.scene.options[option.name] == other
    chosen = dict(app.scene.options)
    assert dealt(app, game.id).match.rules.options == chosen


def test_the_last_choices_are_remembered(launch):
    app = launch()
    app.tap("play makao")
    app.tap("Add a seat")
    rewrite(app, "Name 3", "Żaneta")
    app.choose("Seat 3", "easy")
    app.tap("Wild Queens")
    app = launch()
    app.tap("play makao")
    assert "Your own mix." in app.labels()
    session = dealt(app, "makao")
    assert seats(session)[2] == ("Żaneta", "easy")
    assert session.match.rules.options["wild_queens"]


@pytest.mark.parametrize("number", [" 0 ", "9" * 30])
def test_a_deal_number_gives_that_deal(app, number):
    app.tap("play winlane")
    rewrite(app, "Deal number", number)
    app.key(pygame.K_RETURN)
    assert app.store.load_game("winlane").match.deal == int(number)


def test_a_deal_number_can_be_pasted(app):
    app.tap("play shed")
    app.tap("Deal number")
    pygame.scrap.put_text("1959\r\n")
    app.key(pygame.K_v, pygame.KMOD_CTRL)
    assert dealt(app, "shed").match.deal == 1959


@pytest.mark.parametrize("text", ["-5", "²"])
def test_a_bad_deal_number_is_refused_by_name_and_kept(app, text):
    app.tap("play shed")
    rewrite(app, "Deal number", text)
    assert "Digits only, please" in app.labels()
    app.tap("Deal")
    assert isinstance(app.scene, SetupPage)
    assert toasts(app) == [f"“{text}” is not a deal number: use digits, or leave it empty."]
    assert app.widget("Deal number").text == text


def test_play_to_a_finish_is_in_sight_without_scrolling(launch):
    app = launch(large_text=True)
    app.tap("play faceoff")
    toggle = app.scene.layer.find("Play to a finish")
    assert toggle.clip.contains(toggle.rect)
    app.click(toggle.rect.center)
    assert dealt(app, "faceoff").match.rules.options["reshuffle"]


def test_a_level_shows_its_story_and_whether_it_is_beaten(app):
    enter_results(app, [record(1, "winlane", level=1), record(2, "winlane", Outcome.LOST, level=2)])
    app.tap("play winlane")
    assert app.widget("Level").beaten == {1}
    app.choose("Level", 3)
    assert app.scene.cloth == "level3"
    assert any("keeper" in label for label in app.labels())
    assert app.widget("Preset").value == "Classic"


def test_a_level_that_rules_out_bursts_turns_them_off_and_says_so(app):
    app.tap("play winlane")
    app.tap("Bursts")
    app.choose("Level", 2)
    assert app.scene.options == {"level": 2, "bursts": False}
    assert toasts(app) == ["Bursts is back to Off, to suit your choice of Level."]


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", True), ("Continue it", True), ("Replace it", False)])
def test_dealing_asks_before_it_replaces_a_game(launch, answer, kept):
    session = begun(session_of("shed"))
    launch().store.save_game(session)
    app = launch()
    app.tap("play shed")
    app.tap("Deal")
    assert isinstance(app.scene, Dialog)
    app.tap(answer)
    assert (app.store.load_game("shed").id == session.id) is kept


def test_the_rules_page_follows_the_house_rules_in_force(app):
    app.tap("play shed")
    app.tap("Rules")
    assert "Jokers bar magic" in app.labels()
    app.tap("back")
    app.tap("Jokers")
    app.key(pygame.K_F1)
    labels = app.labels()
    assert "Jokers bar magic" not in labels
    assert labels[labels.index("House rules in force") + 1 :][:3:2] == ["Jokers", "Off"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_has_a_picture(game):
    for preset in game.presets:
        assert all(section.picture for section in game.rules_page(game.rules(2, preset.changes)))
