from itertools import pairwise

import pygame
import pytest

from cardtable.games.catalogue import GAMES
from cardtable.host.host import Host
from cardtable.host.worker import Worker
from cardtable.model.club import FELTS, Career, Win
from cardtable.model.events import NOBODY
from cardtable.model.player import Player
from cardtable.model.regulars import REGULARS
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.modes.chatter import QUIET_MOVES, Chatter
from cardtable.modes.sayings import SAYINGS, Moment
from cardtable.scenes.club.speech import SECONDS
from cardtable.scenes.stage.links import PageLink
from tests.ai.helpers import choice
from tests.storage.rounds import begun
from tests.ui.pages.helpers import enter_results, record, seat, toasts
from tests.ui.seating import deal, settle


def end_game(app, loser):
    app.router.host.round.conceded.append(loser)
    app.router.host.seat(loser, app.round.players[loser])
    settle(app)
    app.wait(2.5)


def test_an_evening_won_through_a_resume_earns_its_prize_and_opens_the_next(app):
    assert app.widget("club").label == "An evening with Pip"
    app.tap("club")
    app.tap("dot")
    assert not app.has("evening")
    app.tap("pip")
    app.tap("evening")
    end_game(app, loser=1)
    app.tap("club")
    app.tap("Continue")
    app.wait(1)
    app.tap("rematch")
    end_game(app, loser=0)
    app.stage.toasts.messages.clear()
    app.tap("Next: Strict")
    assert (app.round.match.rules.options["jokers"], toasts(app)[0][:17]) == (False, "Strict: No Jokers")
    end_game(app, loser=1)
    app.tap("finale")
    app.key(pygame.K_SPACE)
    assert "You have earned the felt “Lagoon”. Dot invites you next." in app.labels()
    app.tap("Play Dot")
    assert (app.round.match.game, app.round.names[1]) == ("please", "Dot")
    app.stage.home()
    assert app.widget("club").label == "An evening with Dot"
    assert app.store.finished.statistics().summary("shed", opponent="pip").won == 2


def test_a_casual_game_and_an_evening_each_keep_their_save(app):
    app.tap("club")
    app.tap("evening")
    end_game(app, loser=1)
    app.router.open_page(PageLink.SETUP, "shed")
    assert not app.has("carry on")
    app.tap("deal")
    casual = app.round.id
    app.router.open_page(PageLink.CLUB, "shed")
    app.tap("Continue")
    assert (app.round.names[1], len(app.round.scoresheet_so_far.rounds)) == ("Pip", 1)
    app.resume("shed")
    assert app.round.id == casual


def test_a_prize_can_be_used_only_once_it_is_won(app):
    app.tap("settings")
    app.tap("felt lagoon")
    assert (app.store.settings.felt, toasts(app)) == ("", ["Win the evening with Pip to earn it."])
    app.store.career = Career().after("makao", "pip", Win.ASSISTED)
    app.stage.home()
    app.tap("settings")
    app.tap("felt lagoon")
    deal(app, "shed", "human,lulu")
    assert app.scene.cloth == FELTS["lagoon"].colour


def test_the_lobby_shows_the_streak_and_a_rating_that_leads_to_its_history(app):
    enter_results(app, [record(number, name="Player 1", opponent="dot") for number in range(3)])
    app.step()
    app.store.flush()
    app.step()
    assert (app.widget("statistics").note, app.has("rating makao")) == ("3 wins in a row", False)
    rating = app.widget("rating shed").label
    app.tap("rating shed")
    assert (f"Rating: {rating}" in app.labels(), len(app.scene.ratings)) == (True, 3)


def test_any_regular_takes_a_seat_but_only_one(app):
    app.tap("play makao")
    seat(app, 2, "kazik")
    app.tap("add seat")
    app.tap("seat 3")
    assert not app.has("kazik")
    app.tap("vesper")
    app.tap("deal")
    assert app.store.load_game("makao").names[1:] == ["Kazik", "Madame Vesper"]


def bubbles(app):
    return [widget.rect for widget in app.scene.layer.widgets if widget.name == "speech"]


@pytest.mark.parametrize("game", GAMES)
def test_a_greeting_hides_no_card_that_shows_and_no_control_and_goes_away(app, game):
    deal(app, game, "human,lulu")
    settle(app)
    (bubble,) = bubbles(app)
    faces = [sprite.rect for sprite in app.scene.table.board.sprites() if sprite.shows_face]
    assert bubble.collidelist(faces + [each.rect for each in app.scene.layer.widgets if each.interactive]) < 0
    app.step(SECONDS)
    assert not bubbles(app)


def test_the_host_greets_once_the_house_rules_have_been_read(app):
    app.tap("club")
    app.tap("evening")
    settle(app)
    assert (len(toasts(app)), bubbles(app)) == (1, [])
    app.step(20)
    app.step()
    assert (toasts(app), len(bubbles(app))) == ([], 1)


def test_an_evenings_cards_cannot_be_thrown_in_for_better_ones(app):
    app.tap("club")
    app.tap("evening")
    settle(app)
    dealt = app.round.id
    app.key(pygame.K_n)
    assert app.round.id == dealt


def test_a_setting_silences_them(app):
    app.tap("settings")
    app.tap("reactions")
    deal(app, "makao", "human,lulu")
    settle(app)
    assert not bubbles(app)


def test_remarks_are_few_spaced_out_and_never_repeated(app):
    players = [Player("Ada"), Player("Bruno", "bruno"), Player("Duke", "normal")]
    round_ = Round.dealt(GAMES["shed"].rules(3), players, deal=4)
    host = Host(round_, app.casual("shed"), Worker(in_process=True))
    chatter, said = Chatter(host.update(NOBODY)), {}
    while round_.result is None:
        number = len(round_.match.turns)
        said[number] = chatter.hear(host.update(NOBODY))
        host.play(round_.match.to_act, number, choice(round_.match, "easy"))
    said = {number: saying for number, saying in said.items() if saying}
    assert len(set(said.values())) == len(said) > 1
    assert {saying.seat for saying in said.values()} == {1}
    assert all(later - earlier >= QUIET_MOVES for earlier, later in pairwise(said))
    last_words = chatter.hear(host.update(NOBODY)).words
    assert last_words in SAYINGS["bruno"][Moment.WON if round_.outcome(1) is Outcome.WON else Moment.LOST]


def test_every_regular_has_something_to_say_at_every_moment():
    assert {name: set(lines) for name, lines in SAYINGS.items()} == {each: set(Moment) for each in REGULARS}


def test_a_prize_is_put_to_use_where_it_is_shown(app):
    app.store.career = Career().after("shed", "pip", Win.ASSISTED)
    app.tap("club")
    assert not app.has("prize")
    app.tap("pip")
    app.tap("prize")
    assert (app.store.settings.felt, app.has("prize")) == ("lagoon", False)


@pytest.mark.parametrize(
    ("loser", "assisted", "said"), [(1, False, "(+"), (0, False, "(\N{MINUS SIGN}"), (1, True, "")]
)
def test_the_results_say_how_a_rated_game_moved_the_rating(app, loser, assisted, said):
    app.tap("club")
    app.tap("evening")
    app.round.assisted = assisted
    end_game(app, loser)
    app.store.flush()
    app.step()
    rating = next(text for text in app.labels() if "deal" in text).partition("rating ")[2]
    assert said in rating if said else not rating


def test_the_club_says_when_an_older_match_of_another_game_is_waiting(app):
    app.store.saves["evening-pip"] = begun("makao")
    app.tap("club")
    assert any("First finish your match of Makao." in text for text in app.labels())
