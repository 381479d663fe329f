"""Matches at the table: the score between rounds, the results, and the finale."""

from contextlib import closing

import pygame
import pytest

import cardtable
from cardtable.host.wording import total
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.result import Outcome, Scoring
from cardtable.model.round import Round
from cardtable.model.score import Score
from cardtable.model.scoresheet import PAIR, Lead, Length, Scoresheet, Terms
from cardtable.modes.mode import Bookmark
from cardtable.modes.practice import Practice
from cardtable.scenes.lobby.lobby import Lobby
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.results.finale import Finale
from cardtable.scenes.results.results import Results
from cardtable.scenes.stage.dialog import Dialog
from cardtable.storage.store import Store
from cardtable.ui.widgets import Panel
from tests.games.helpers import play, table
from tests.storage.rounds import save
from tests.ui.players import MousePlayer
from tests.ui.seating import NAMES, arrange, deal, hand, resume, settle, tap_card

THREE_ROUNDS = Terms(Length.ROUNDS, 3, Lead.LOSER, "Goose")


def win_a_round(app, terms=THREE_ROUNDS):
    """Łucja sheds her last card, which leaves Duke the loser."""
    players = Player(NAMES[0]), Player(NAMES[1], "normal")
    match = table("shed", hand0="9S", hand1="3C", down1="4C")
    app.sit(Round(match, players, scoresheet=Scoresheet(terms)))
    settle(app)
    tap_card(app, "9S")
    settle(app)


def plates(app):
    return [(seat.score, seat.mark) for seat in app.scene.table.seats]


def concede(app):
    for name in ("menu", "concede", "concede"):
        app.tap(name)
    settle(app)


def test_the_loser_wears_the_title_and_leads_the_next_round(app):
    win_a_round(app)
    assert "Round 1 of 3" in app.labels()
    app.tap("rematch")
    assert (plates(app), app.round.match.first) == ([("1", ""), ("0", "Goose")], 1)


@pytest.mark.parametrize("terms", [THREE_ROUNDS, Terms(title="Goose")], ids=["three rounds", "endless"])
def test_the_score_survives_esc_and_a_quit(launch, app, terms):
    win_a_round(app, terms)
    app.key(pygame.K_ESCAPE)
    assert isinstance(app.scene, Lobby)
    app = launch()
    resume(app, "shed")
    app.tap("rematch")
    app = launch()
    resume(app, "shed")
    assert plates(app) == [("1", ""), ("0", "Goose")]
    assert len(app.store.finished.with_replays()) == 1


def test_a_new_game_asks_before_it_replaces_a_score(app):
    win_a_round(app)
    app.start(Round(cardtable.new_match("shed"), app.round.players))
    assert isinstance(app.scene, Dialog)
    assert any("1 round in" in label for label in app.labels())


def test_keys_are_ignored_just_as_the_results_appear(app):
    arrange(app, "makao", hand0="9S", hand1="3C", pile="5S")
    tap_card(app, "9S")
    while not isinstance(app.scene, Results):
        app.step(0.1)
    app.key(pygame.K_RETURN)
    assert isinstance(app.scene, Results)
    app.wait(0.6)
    app.key(pygame.K_RETURN)
    assert isinstance(app.scene, PlayScene)


def test_the_final_table_can_be_looked_at_with_all_cards_up(app):
    win_a_round(app)
    app.tap("table")
    app.wait(5)
    piles = app.scene.table.piles
    assert [card.placement.face_up for card in (*piles["hand1"], *piles["down1"])] == [True, True]
    app.tap("results")
    assert isinstance(app.scene, Results)


def test_when_the_others_concede_the_screen_the_log_and_the_record_agree(app):
    round_ = deal(app, "makao", "human,human")
    settle(app)
    log = app.scene.table.log
    concede(app)
    assert "Duke wins" in app.labels()
    assert log[-2:] == ["Łucja concedes.", "The game is over: Duke wins."]
    (record,) = app.store.finished.with_replays()
    assert [player.outcome for player in record.players] == ["lost", "won"]
    assert round_.match.moves == []


def test_a_drawn_face_off_plays_that_hand_on_and_counts_once(app):
    arrange(app, "faceoff", hand0="9H 6D", hand1="QC 4D", pile="9S 7S")
    app.tap("Pick up")
    settle(app)
    assert not any(card.placement.face_up for card in app.stage.scenes[-2].table.piles["hand1"])
    app.tap("play on")
    assert sorted(hand(app).split()) == ["6D", "9H", "9S"]
    assert (len(app.store.finished.with_replays()), app.round.scoresheet.rounds) == (0, ())


def test_trying_again_is_not_counted_and_replaces_no_saved_game(app):
    win_a_round(app)
    lost = app.round
    app.tap("rematch")
    saved = app.round.id
    app.router.play(Practice(app.store, lost, Bookmark(Replay.of(lost), 0, 0)))
    settle(app)
    app.tap("menu")
    assert any("not saved" in label for label in app.labels())
    app.key(pygame.K_ESCAPE)
    tap_card(app, "9S")
    settle(app)
    assert isinstance(app.scene, Results)
    assert (len(app.store.finished.with_replays()), app.store.saved_games()["shed"].id) == (1, saved)


def test_a_pair_of_win_lane_games_swaps_the_lead_and_ends_in_a_finale(launch):
    app = launch(reduced_motion=True)
    players = Player(NAMES[0]), Player(NAMES[1], "easy")
    app.sit(Round.dealt(cardtable.new_match("winlane").rules, players, Scoresheet(PAIR), 1, 1))
    MousePlayer(app).play_to_the_end()
    app.tap("rematch")
    assert app.round.match.first == 0
    concede(app)
    app.tap("finale")
    assert isinstance(app.scene, Finale)
    assert "winlane" not in app.store.saved_games()
    app.tap("new match")
    assert (app.round.scoresheet.terms, app.round.scoresheet.rounds) == (PAIR, ())


def test_the_finale_keeps_its_verdict_until_the_podium_has_risen(app):
    win_a_round(app, Terms(Length.FIRST_TO, 1, title="Goose"))
    app.tap("finale")
    assert "Łucja wins the match" not in app.labels()
    app.wait(2.5)
    assert {"Łucja wins the match", "Goose of the match: Duke"} <= set(app.labels())


def test_the_results_of_eight_seats_fit_the_smallest_window(launch):
    app = launch(large_text=True)
    deal(app, "shed", ",".join(["human"] + 7 * ["easy"]), decks=2)
    settle(app)
    concede(app)
    (panel,) = [widget for widget in app.scene.layer.widgets if isinstance(widget, Panel)]
    assert app.stage.canvas.rect.contains(panel.rect)


def test_computers_wait_under_a_menu(app):
    round_ = arrange(app, "makao", hand0="9S 6D 4C", hand1="9D 7C", pile="5S", stock="2C")
    tap_card(app, "9S")
    app.tap("menu")
    app.wait(5)
    assert round_.match.moves == ["play 9S"]


def test_an_endless_match_can_be_ended_with_a_finale(app):
    win_a_round(app, Terms())
    assert not app.has("end match")
    app.tap("rematch")
    settle(app)
    concede(app)
    app.tap("end match")
    app.wait(2.5)
    assert "The match is drawn" in app.labels()
    assert "shed" not in app.store.saved_games()


def test_the_score_survives_a_change_of_rules_names_and_seats(app):
    win_a_round(app)
    for name in ("change", "house rules", "preset pub", "players", "add seat", "name 1"):
        app.tap(name)
    app.type("Łucjanka")
    app.tap("deal")
    assert (app.round.names[0], app.round.match.rules.options["skip"]) == ("Łucjanka", "8")
    assert plates(app) == [("0", ""), ("−1", "Goose"), ("−1", "")]


def test_a_game_that_another_copy_saved_meanwhile_is_not_replaced_without_asking(app):
    players = Player(NAMES[0]), Player(NAMES[1], "normal")
    with closing(Store(app.store.folder)) as other_copy:
        save(other_copy, Round(play(cardtable.new_match("makao", first=0), "draw", "draw"), players))
    app.start(Round(cardtable.new_match("makao"), players))
    assert any("2 moves in" in label for label in app.labels())
    app.tap("continue")
    assert app.round.match.moves == ["draw", "draw"]


def test_a_draw_keeps_its_cards_down_until_its_replay_makes_it_stand(app):
    arrange(app, "faceoff", hand0="9D 6D", hand1="9C 5C", pile="7S")
    table = app.scene.table
    app.tap("pick up")
    settle(app)
    assert app.has("play on")
    assert not any(card.shows_face for card in table.piles["hand1"])
    app.stage.home()
    app.router.review(app.store.finished.replay(app.store.saved_games()["faceoff"].id))
    app.tap("review")
    app.stage.home()
    resume(app, "faceoff")
    assert (app.has("rematch"), app.has("play on")) == (True, False)


@pytest.mark.parametrize(
    ("kinds", "shown"), [("human,normal", ["1", "0"]), ("human,easy,easy", ["0", "0", "−1"])]
)
def test_a_score_reads_as_who_is_ahead(kinds, shown):
    players = [Player(f"Seat {seat}", kind) for seat, kind in enumerate(kinds.split(","))]
    outcomes = [Outcome.WON] * (len(players) - 1) + [Outcome.LOST]
    scoresheet = Scoresheet().seated(players).after(0, range(1, len(players) + 1), outcomes)
    assert [total(Score(scoresheet, Scoring.LOSSES), seat) for seat in range(len(players))] == shown


def test_a_secret_deals_long_number_is_not_shown(app):
    deal(app, "makao", number=2**127)
    for name in ("menu", "concede", "concede"):
        assert not any(str(2**127) in label for label in app.labels())
        app.tap(name)
    settle(app)
    assert not any(str(2**127) in label for label in app.labels())
