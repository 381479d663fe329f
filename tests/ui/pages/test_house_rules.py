import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.games.in_force import house_rules_in_force
from cardtable.model.card import JOKER
from cardtable.model.options import resolve_options
from cardtable.scenes.setup.page import SetupPage
from tests.ui.pages.helpers import dealt

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def open_house_rules(app, game="shed"):
    app.tap(f"play {game}")
    app.tap("house rules")
    return app.scene.draft.house_rules


@every_game
def test_every_preset_and_switch_can_be_chosen(app, game):
    rules = open_house_rules(app, game.id)
    for preset in game.presets:
        app.tap(f"preset {preset.id}")
        assert rules.options == resolve_options(game.options, preset.changes)
        assert preset.about in app.labels()
    for option in game.options:
        if not option.pictured and option.name != game.level_option:
            other = next(value for value in option.values if value != rules.options[option.name])
            if option.is_switch:
                app.tap(option.name)
            else:
                app.choose(option.name, other)
            assert rules.options[option.name] == other
    assert dealt(app, game.id).match.rules.options == rules.options


@every_game
def test_the_picture_of_the_ranks_reaches_every_value_that_has_no_switch(game):
    usual = resolve_options(game.options, {})
    reached = set(usual.items())
    for _ in range(2 if game.rank_powers else 0):
        for name, value in list(reached):
            for switches in game.rank_powers({**usual, name: value}).values():
                reached.update(change for switch in switches for change in (switch.changes or {}).items())
    assert {(each.name, value) for each in game.options if each.pictured for value in each.values} <= reached


def test_a_tap_on_a_rank_changes_its_power(app):
    rules = open_house_rules(app)
    app.tap("rank 4")
    app.tap("skips")
    app.click((5, 300))
    assert isinstance(app.scene, SetupPage)
    assert rules.options["skip"] == "4"
    assert [switch.power.id for switch in app.widget("rank 4").switches if switch.on] == ["skips"]


def test_an_impossible_mix_is_explained_in_place_and_never_dealt_or_remembered(app):
    rules = open_house_rules(app)
    app.tap("rank 7")
    app.tap("transparent")
    reason = "7s cannot both be seen through and send play lower: change one of the two."
    assert reason in app.labels()
    app.tap("close")
    assert reason in app.labels()
    assert not app.has("deal")
    assert not app.has("save mix")
    assert app.store.settings.setups["shed"].options["transparent"] == "8"
    app.tap("rank 7")
    app.tap("below")
    app.tap("close")
    assert dealt(app, "shed").match.rules.options["transparent"] == rules.options["transparent"] == "7"


def test_an_impossible_mix_can_be_undone(app):
    rules = open_house_rules(app, "winlane")
    app.tap("bursts")
    app.tap("players")
    app.choose("level", 2)
    assert "Bursts go only with level 1." in app.labels()
    app.tap("undo")
    assert rules.options == {"level": 1, "bursts": True}
    assert app.has("deal")


def save_mix(app, name):
    app.tap("save mix")
    assert not app.has("save")
    app.type(name)
    app.key(pygame.K_RETURN)


def test_a_mix_is_saved_under_a_name_chosen_again_and_deleted(launch):
    app = launch()
    open_house_rules(app)
    assert not app.has("save mix")
    app.tap("chance")
    save_mix(app, " U {Zosi} ")
    app.tap("preset pub")
    app = launch()
    rules = open_house_rules(app)
    app.tap("preset mix U {Zosi}")
    assert (rules.options["chance"], rules.options["skip"]) == (True, "none")
    assert app.widget("house rules").summary == "U {Zosi}"
    app.tap("delete mix")
    app.tap("delete")
    assert app.store.settings.mixes["shed"] == []
    assert rules.options["chance"]


def test_a_mix_under_a_name_in_use_says_so_and_replaces_it(app):
    open_house_rules(app)
    app.tap("chance")
    save_mix(app, "Ours")
    app.tap("add_drawn")
    app.tap("save mix")
    app.type("ours")
    assert "You have a mix of that name already." in app.labels()
    app.tap("save")
    assert [(mix.name, mix.options["add_drawn"]) for mix in app.store.settings.mixes["shed"]] == [
        ("ours", True)
    ]


def test_the_rules_page_follows_the_house_rules_in_force(app):
    open_house_rules(app)
    app.tap("rules")
    assert {"Jokers bar magic", "A Joker: In the deck, Bars magic"} <= set(app.labels())
    app.tap("back")
    app.tap(f"rank {JOKER}")
    app.tap("bars_magic")
    app.tap("close")
    app.key(pygame.K_F1)
    assert not {"Jokers bar magic", "A Joker: In the deck, Bars magic"} & set(app.labels())


@every_game
def test_house_rules_in_force_are_only_those_that_are_on(game):
    for preset in game.presets:
        options = resolve_options(game.options, preset.changes)
        listed = {label for label, _ in house_rules_in_force(game, options)}
        for option in game.options:
            if option.is_switch and not option.pictured:
                assert (option.label in listed) is (options[option.name] and option.applies(options))


@every_game
def test_every_rule_has_a_picture(game):
    for preset in game.presets:
        assert all(section.picture for section in game.rules_page(game.rules(2, preset.changes)))
