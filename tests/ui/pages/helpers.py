from datetime import UTC, date, datetime, timedelta

import pygame

from cardtable.games.bots import Computer
from cardtable.games.catalogue import GAMES
from cardtable.language import ENGLISH
from cardtable.model.club import EVENINGS
from cardtable.model.match import Match
from cardtable.model.player import HUMAN, Player
from cardtable.model.result import Outcome
from cardtable.model.round import Round
from cardtable.modes.club import Club
from cardtable.scenes.play.play import PlayScene
from cardtable.storage.nights import _PAST, Attendance, PastNight
from cardtable.storage.results import GameResult, SeatResult
from tests.storage.rounds import enter


def round_of(game="winlane", name="Ada", opponent="normal", deal=1, **options):
    players = (Player(name, HUMAN), Player("Duke", opponent))
    return Round(Match.dealt(GAMES[game].rules(2, options), deal), players)


def played_out(round_):
    match = round_.match
    computer = Computer(match.game, "normal", 1)
    while match.result is None:
        match.play(computer.choose(match.view(match.to_act)))
    return round_


def conceded(round_, seat=0):
    round_.conceded.append(seat)
    return round_


def evening_played(store, host, loser=1, assisted=False):
    """Its mode, and the last of three rounds that one seat has conceded. Any help was taken in the first."""
    club = Club(store, EVENINGS[host])
    round_ = club.deal(ENGLISH)
    round_.assisted = assisted
    for _ in range(2):
        round_ = club.ways_on(ended(round_, loser))[0].to()
    return club, ended(round_, loser)


def ended(round_, loser):
    """The others concede if the first seat is to win."""
    round_.conceded += range(1, len(round_.players)) if loser else [0]
    return round_


def tab_to(app, name):
    for _ in app.scene.layer.widgets:
        if app.scene.layer.focus == name:
            return
        app.key(pygame.K_TAB)
    raise AssertionError(f"Tab never reaches {name!r}")


def toasts(app):
    return list(app.stage.toasts.messages)


def begun(round_, moves=4):
    match = round_.match
    computer = Computer(match.game, "normal", 1)
    for _ in range(moves):
        match.play(computer.choose(match.view(match.to_act)))
    return round_


def rewrite(app, name, text):
    app.tap(name)
    app.key(pygame.K_BACKSPACE, pygame.KMOD_CTRL)
    app.type(text)


def dealt(app, game):
    """Presses Deal, and returns the game that the table saved."""
    app.tap("deal")
    assert isinstance(app.scene, PlayScene)
    return app.store.load_game(game)


def record(number, game="shed", outcome=Outcome.WON, name="Ada", opponent="normal", level=None, **tallies):
    """A finished game of ten moves. A higher number finished later."""
    other = {Outcome.WON: Outcome.LOST, Outcome.LOST: Outcome.WON}.get(outcome, outcome)
    players = SeatResult(name, HUMAN, outcome, tallies), SeatResult("Duke", opponent, other, {})
    finished_at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=number)
    return GameResult(f"game{number}", game, finished_at, players, 10, False, level)


def enter_results(app, records):
    """Gives the statistics these results, with no games behind them to replay."""
    enter(app.store, records)


def enter_nights(app, name, *friends):
    """A card night with each friend."""
    enter_results(app, [record(number, name=each) for number, each in enumerate((name, *friends))])
    for day, friend in enumerate(friends, 1):
        seats = ((friend, 1, (1, 1, 2)), (name, 2, (2, 1, 1)))
        people = [Attendance(who, app.store.people.called(who), place, 3, own) for who, place, own in seats]
        app.store.shelf(_PAST)[friend] = PastNight(date(2026, 1, day), ("shed",) * 3, tuple(people))


def seat(app, number, kind):
    app.tap(f"seat {number}")
    app.tap(kind)


def open_pages(app):
    """Opens each menu screen in turn, by mouse, and yields the way to it."""
    parts = ((), ("rules",))
    ways = [(), *((f"play {game}", *more) for game in GAMES for more in parts)]
    ways += [(page,) for page in ("statistics", "replays", "settings", "keys", "credits")]
    ways += [("settings", "sounds"), ("settings", "names"), ("play shed", "seat 2")]
    ways += [("play shed", "match"), ("play makao", "house rules")]
    ways += [("play shed", "house rules", "rank 7")]
    for way in ways:
        for name in way:
            app.tap(name)
        yield way
        while len(app.stage.scenes) > 1:
            app.key(pygame.K_ESCAPE)
