import pygame
import pytest

from cardtable.model.result import Outcome
from cardtable.modes.seating import default_players
from cardtable.scenes.setup.page import SetupPage
from cardtable.scenes.stage.dialog import Dialog
from cardtable.storage.settings import Settings
from tests.storage.rounds import save
from tests.ui.pages.helpers import begun, dealt, enter_results, record, rewrite, round_of, seat, toasts


def seats(round_):
    return [(player.name, player.kind) for player in round_.players]


def test_seats_are_added_named_and_removed(app):
    app.tap("play shed")
    for _ in range(3):
        app.tap("add seat")
    rewrite(app, "name 1", "Łucja")
    seat(app, 3, "human")
    seat(app, 4, "vesper")
    app.tap("remove 2", times=2)
    assert seats(dealt(app, "shed")) == [
        ("Łucja", "human"),
        ("Player 2", "human"),
        ("Madame Vesper", "vesper"),
        ("Lulu", "lulu"),
    ]


def test_those_who_stay_keep_their_names_and_one_who_left_is_offered_again(launch):
    app = launch(names=["Ada", "Bo", "Cy"], setups={"shed": {"seats": [{"kind": "human"}] * 3}})
    app.tap("play shed")
    app.tap("remove 2")
    assert app.scene.draft.names == ["Ada", "Cy"]
    app.tap("add seat")
    assert app.scene.draft.names == ["Ada", "Cy", "Bo"]
    seat(app, 1, "dot")
    assert app.scene.draft.names == ["Dot", "Cy", "Bo"]


def test_a_name_typed_for_one_game_is_used_in_the_others(app):
    app.tap("play makao")
    rewrite(app, "name 1", "Monk")
    app.tap("back")
    app.tap("play please")
    assert dealt(app, "please").names == ["Monk", "Pip"]


def test_a_name_that_the_first_release_kept_for_one_game_outlasts_a_change_of_rules(launch):
    app = launch(setups={"shed": {"seats": [{"name": "Ada"}, {"name": "Monk", "kind": "easy"}]}})
    app.tap("play shed")
    app.tap("house rules")
    app.tap("preset pub")
    app.tap("back")
    app.tap("play shed")
    assert dealt(app, "shed").names == ["Ada", "Dot"]


def test_a_set_up_saved_with_levels_seats_a_different_regular_like_each(launch):
    kinds = ["human", "expert", "master", "master", "lulu", "normal", "easy"]
    app = launch(setups={"makao": {"seats": [{"kind": kind} for kind in kinds]}})
    app.tap("play makao")
    assert app.scene.draft.kinds == ["human", "mei", "vesper", "kazik", "lulu", "bruno", "dot"]


def test_a_level_named_by_a_flag_plays_as_that_level_with_a_regulars_name_and_face():
    players = default_players(Settings(), ["human", "expert", "master"])
    assert [(each.name, each.kind, each.portrait) for each in players[1:]] == [
        ("Kazik", "expert", "kazik"),
        ("Madame Vesper", "master", "vesper"),
    ]


def test_a_power_that_moves_others_says_so(app):
    app.tap("play shed")
    app.tap("house rules")
    app.tap("rank 7")
    app.tap("at_most")
    assert toasts(app) == ["This also changed: 7s lose “Lower”."]
    app.stage.toasts.messages.clear()
    app.tap("at_most")
    assert toasts(app) == []


def test_a_house_rule_that_decides_the_lead_says_so_in_place_of_the_choice(app):
    app.tap("play shed")
    app.tap("house rules")
    app.choose("lead", "lowest")
    app.tap("match")
    assert not app.has("next lead")
    assert "The house rule “Opening lead” decides this." in app.labels()


def test_the_fewest_seats_cannot_be_reduced(app):
    app.tap("play winlane")
    assert not app.has("remove 2")
    assert not app.has("add seat")


def test_more_seats_than_a_deck_serves_bring_a_second_deck_for_as_long_as_they_stay(app):
    app.tap("play shed")
    for _ in range(6):
        app.tap("add seat")
    assert not app.has("add seat")
    assert "Decks: 2, to seat so many." in app.labels()
    app.tap("house rules")
    app.tap("preset pub")
    assert app.widget("house rules").summary == "Pub"
    assert app.scene.draft.rules.options["decks"] == 2
    app.tap("back")
    app.tap("play shed")
    for number in (8, 7, 6):
        app.tap(f"remove {number}")
    assert app.widget("house rules").summary == "Pub"
    assert dealt(app, "shed").match.rules.options["decks"] == 1


def test_a_repeated_name_gains_a_number_and_says_so(app):
    app.tap("play makao")
    rewrite(app, "name 1", "Ada")
    seat(app, 2, "human")
    rewrite(app, "name 2", "ada ")
    assert "That name is taken, so seat 2 will play as ada 2." in app.labels()
    assert dealt(app, "makao").names == ["Ada", "ada 2"]


def test_a_long_name_is_cut_with_a_message(app):
    app.tap("play makao")
    rewrite(app, "name 1", "W" * 24)
    assert toasts(app) == ["A name has at most 16 characters."]
    assert dealt(app, "makao").names[0] == "W" * 16


def test_an_m_in_a_name_does_not_mute(app):
    app.tap("play makao")
    app.tap("name 1")
    app.key(pygame.K_m)
    app.type("m")
    assert not app.stage.preferences.muted
    assert app.widget("name 1").text == "m"


def test_the_last_choices_are_remembered(launch):
    app = launch()
    app.tap("play makao")
    app.tap("add seat")
    seat(app, 3, "human")
    rewrite(app, "name 3", "Żaneta")
    app.tap("house rules")
    app.tap("pairs")
    app.tap("match")
    app.choose("length", "rounds")
    app = launch()
    app.tap("play makao")
    assert [app.widget(tab).summary for tab in ("house rules", "match")] == ["Your own mix", "3 rounds"]
    round_ = dealt(app, "makao")
    assert seats(round_)[2] == ("Żaneta", "human")
    assert not round_.match.rules.options["pairs"]


def type_deal(app, game, text):
    app.tap(f"play {game}")
    app.tap("match")
    rewrite(app, "deal number", text)


@pytest.mark.parametrize("number", [" 0 ", str(2**128)])
def test_a_deal_number_gives_that_deal(app, number):
    type_deal(app, "winlane", number)
    app.key(pygame.K_RETURN)
    assert app.store.load_game("winlane").match.deal == int(number)


def test_a_deal_number_can_be_pasted(app):
    type_deal(app, "shed", "")
    pygame.scrap.put_text("1959\r\n")
    app.key(pygame.K_v, pygame.KMOD_CTRL)
    assert dealt(app, "shed").match.deal == 1959


@pytest.mark.parametrize("text", ["-5", "²"])
def test_a_bad_deal_number_is_refused_by_name_and_kept(app, text):
    type_deal(app, "shed", text)
    app.key(pygame.K_RETURN)
    assert isinstance(app.scene, SetupPage)
    assert not app.has("deal")
    assert f"“{text}” is not a deal number: use digits, or leave it empty." in app.labels()
    assert app.widget("deal number").text == text


def test_with_a_phone_the_deal_is_secret_unless_one_is_typed(app):
    app.tap("play shed")
    seat(app, 2, "phone")
    sessions = [app.scene.draft.round() for _ in range(3)]
    assert all(round_.secret_deal for round_ in sessions)
    assert max(round_.match.deal for round_ in sessions) > 2**100
    app.tap("match")
    rewrite(app, "deal number", "42")
    assert app.scene.draft.round().match.deal == 42


def test_play_to_a_finish_is_in_sight_without_scrolling(launch):
    app = launch(large_text=True)
    app.tap("play faceoff")
    toggle = app.scene.layer.find("reshuffle")
    assert toggle.clip.contains(toggle.rect)
    app.click(toggle.rect.center)
    assert dealt(app, "faceoff").match.rules.options["reshuffle"]


def test_a_level_shows_its_story_and_whether_it_is_beaten(app):
    enter_results(app, [record(1, "winlane", level=1), record(2, "winlane", Outcome.LOST, level=2)])
    app.tap("play winlane")
    assert app.widget("level").beaten == {1}
    app.choose("level", 3)
    assert app.scene.cloth == "level3"
    assert any("keeper" in label for label in app.labels())
    assert app.widget("house rules").summary == "Classic"


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", True), ("Continue it", True), ("Replace it", False)])
def test_dealing_asks_before_it_replaces_a_game(launch, answer, kept):
    round_ = begun(round_of("shed"))
    save(launch().store, round_)
    app = launch()
    app.tap("play shed")
    app.tap("deal")
    assert isinstance(app.scene, Dialog)
    app.tap(answer)
    assert (app.store.load_game("shed").id == round_.id) is kept
