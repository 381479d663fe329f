"""Undo, hints, restarting, conceding, skipping, resuming and dropped saves."""

import pygame

import cardtable
from cardtable.model.cues import Cue
from cardtable.scenes.coach.review import ReviewScene
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.results.results import Results
from cardtable.scenes.rules.page import RulesPage
from tests.ui.players import MousePlayer
from tests.ui.seating import arrange, deal, hand, moves_of, resume, settle, tap_card

MAKAO = {"hand0": "9S 6D 8H", "hand1": "QC QD TC 8C", "stock": "8D 5H TD 7C 6C 5C 9C", "pile": "7S"}


def test_undo_goes_back_to_the_previous_decision_and_repeats_the_draw(app):
    round_ = arrange(app, "makao", **MAKAO)
    assert not app.has("undo")
    app.tap("Pick up")
    settle(app)
    drawn = hand(app)
    app.key(pygame.K_z, pygame.KMOD_CTRL)
    settle(app)
    assert (hand(app), round_.match.moves, round_.assisted) == ("6D 8H 9S", [], True)
    app.tap("Pick up")
    settle(app)
    assert hand(app) == drawn


def test_cards_on_the_table_keep_their_spots_through_a_resume(app):
    piles = {"up0": "KS 9D QC", "down0": "3H", "down1": "AD 4C AS", "pile": "5S"}
    arrange(app, "shed", **piles)

    def spots():
        return {name: {card.rect.center for card in app.scene.table.piles[name]} for name in ("up0", "down1")}

    tap_card(app, "9D")
    settle(app)
    before = spots()
    resume(app, "shed")
    assert spots() == before


def test_a_hint_marks_a_move_with_its_chance_and_counts_as_help(app):
    round_ = arrange(app, "shed", hand0="3C 9S", hand1="AC AD KD", pile="5S")
    app.key(pygame.K_h)
    app.step()
    table = app.scene.table
    assert round_.match.why_not(table.rules.write(table.advice)) is None
    assert app.widget("hint 1").odds.endswith("% to win")
    assert app.store.load_game("shed").assisted


def test_a_resumed_game_restarts_with_the_same_deal(launch):
    app = launch()
    deal(app, "faceoff", number=77)
    settle(app)
    dealt = hand(app)
    MousePlayer(app).act()
    app = launch()
    resume(app, "faceoff")
    assert hand(app) != dealt
    for name in ("menu", "Restart this deal", "Restart"):
        app.tap(name)
    settle(app)
    assert hand(app) == dealt


def test_conceding_loses_and_is_counted_once(app):
    round_ = arrange(app, "makao", **MAKAO)
    for name in ("menu", "Concede", "Concede"):
        app.tap(name)
    settle(app)
    assert "You lose" in app.labels()
    assert (round_.outcome(0), len(app.store.finished.with_replays())) == ("lost", 1)


def test_when_only_computers_are_left_the_player_can_skip_to_the_result(app):
    piles = {
        "hand0": "9S",
        "hand1": "3C 4C 5C QC KC",
        "hand2": "3D 4D 6D JD AD",
        "down1": "3H",
        "down2": "4H",
    }
    round_ = arrange(app, "shed", "human,normal,normal", **piles)
    tap_card(app, "9S")
    settle(app)
    assert round_.result is None
    app.tap("Skip to the result")
    app.wait(0.5)
    assert isinstance(app.scene, Results)
    assert round_.result.places[0] == 1


def test_a_drawn_face_off_is_explained_and_offers_to_play_to_a_finish(app):
    arrange(app, "faceoff", hand0="9H 6D", hand1="QC", pile="7S")
    app.tap("Pick up")
    settle(app)
    assert "A draw" in app.labels()
    assert any("stock" in label for label in app.labels())
    app.tap("Play to a finish")
    assert app.round.match.rules.options["reshuffle"]


def test_the_rules_and_the_log_are_one_click_away(app):
    arrange(app, "makao", **MAKAO)
    tap_card(app, "9S")
    settle(app)
    app.tap("Rules")
    assert isinstance(app.scene, RulesPage)
    app.key(pygame.K_ESCAPE)
    app.tap("Log")
    assert "Łucja plays 9♠." in app.labels()


def test_starting_over_asks_before_it_replaces_a_game(app):
    round_ = arrange(app, "makao", **MAKAO)
    tap_card(app, "9S")
    app.start(round_.restarted())
    app.tap("Continue it")
    assert moves_of(app.round) == ["play 9S"]


def test_a_dropped_save_opens_at_the_table_or_in_review(app, tmp_path):
    match = cardtable.from_position("faceoff", 2, 0, None, {"hand0": "9S", "hand1": "QC", "pile": "7S"})
    cardtable.save_match(match, tmp_path / "game.json")
    app.drop(tmp_path / "game.json")
    assert isinstance(app.scene, PlayScene)
    match.play("play 9S")
    cardtable.save_match(match, tmp_path / "game.json")
    app.drop(tmp_path / "game.json")
    assert isinstance(app.scene, ReviewScene)


def test_a_dropped_file_that_is_no_save_is_named_and_play_goes_on(app, tmp_path):
    arrange(app, "makao", **MAKAO)
    (tmp_path / "list.txt").write_text("eggs")
    app.drop(tmp_path / "list.txt")
    assert "list.txt" in app.stage.toasts.messages[0]
    assert app.scene.table.accepting


def cues_heard(app, monkeypatch):
    heard = []
    monkeypatch.setattr(app.stage.audio, "play", heard.append)
    return heard


def test_a_burn_and_a_win_sound_their_cues(app, monkeypatch):
    arrange(app, "shed", hand0="TC", hand1="AC", pile="5S")
    heard = cues_heard(app, monkeypatch)
    tap_card(app, "TC")
    settle(app)
    assert heard == [Cue.PLACE, Cue.BURN, Cue.VICTORY]


def test_a_pick_up_and_a_loss_sound_their_cues(app, monkeypatch):
    arrange(app, "shed", hand0="3C", hand1="AC", pile="5S")
    heard = cues_heard(app, monkeypatch)
    app.tap("Pick up")
    settle(app)
    assert heard == [Cue.FORFEIT, Cue.PLACE, Cue.DEFEAT]
