"""Tours of every screen and dialog. To add a screen, open it in a tour here and `yield` a name for it."""

from datetime import date
from functools import partial
from types import SimpleNamespace

import pygame

from cardtable.games.bots import Computer
from cardtable.games.catalogue import GAMES
from cardtable.games.daily import Daily, today
from cardtable.model.club import EVENINGS
from cardtable.model.events import NOBODY
from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.replay import Replay
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length, Scoresheet, Terms
from cardtable.modes.daily import DailyDeal
from cardtable.modes.lesson import Tutorial
from cardtable.modes.puzzles.shipped import games_with_puzzles
from cardtable.scenes.daily.page import DailyPage
from cardtable.scenes.lessons.lesson import LessonScene
from cardtable.scenes.records.importing import ImportScene
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.quitting import QuitWarning
from tests.storage.rounds import save
from tests.ui.pages.helpers import begun, conceded, enter_nights, evening_played, played_out
from tests.ui.players import MousePlayer
from tests.ui.seating import NAMES, arrange, settle, tap_card

TOURS = {}


def tour(visit):
    TOURS[visit.__name__] = visit


def tour_of_each_game(visit):
    TOURS.update({f"{visit.__name__} {game.id}": partial(visit, game=game) for game in GAMES.values()})


def taps(app, *names):
    for name in names:
        app.tap(name)
        yield name


def peek(app, *names):
    """Taps each in turn, and then comes back."""
    depth = len(app.stage.scenes)
    yield from taps(app, *names)
    while len(app.stage.scenes) > depth:
        app.stage.pop()


def round_for(game, kinds, options=None, terms=None):
    players = [Player(NAMES[seat], kind, seed=seat) for seat, kind in enumerate(kinds)]
    match = Match.dealt(game.rules(len(kinds), options), 1, 0)
    return Round(match, tuple(players), scoresheet=Scoresheet(terms or Terms()))


def fullest(game, terms=None):
    """Every seat taken, under the game's last preset."""
    options = dict(game.presets[-1].changes)
    if any(option.name == "decks" for option in game.options):
        options["decks"] = 2
    return round_for(game, ["human"] + ["easy"] * (game.seats[-1] - 1), options, terms)


def sit(app, round_):
    app.sit(round_)
    settle(app)


@tour
def menus(app):
    yield "lobby"
    for page in ("club", "statistics", "replays", "keys", "credits"):
        yield from peek(app, page)
    yield from taps(app, "settings")
    for page in ("names", "people", "sounds"):
        yield from peek(app, page)


@tour
def records(app):
    shed, lanes = GAMES["shed"], GAMES["winlane"]
    for game in GAMES.values():
        round_ = played_out(round_for(game, ["human", "human" if game is shed else "normal"]))
        save(app.store, round_, between_rounds=game is shed)
    save(app.store, begun(round_for(lanes, ["human", "easy"])))
    app.store.flush()
    app.stage.home()
    yield "lobby"
    yield from peek(app, "replays", f"delete {round_.id}")
    app.tap("statistics")
    for game in GAMES:
        app.choose("game", game)
        yield f"statistics of {game}"
    yield from taps(app, "reset")
    app.stage.home()
    app.tap("settings")
    yield from taps(app, "people")
    yield from peek(app, f"rename {NAMES[0]}")
    yield from taps(app, f"portrait {NAMES[0]}", "fox")
    yield from taps(app, f"merge {NAMES[0]}", f"merge {NAMES[1]}")
    app.stage.home()
    yield from taps(app, "play shed", "match")
    app.stage.home()
    yield from taps(app, "play winlane", "deal")


@tour
def daily_deal(app):
    yield from taps(app, "daily")
    monday = Daily("shed", date(2026, 9, 28))
    for game, finish in (("makao", begun), ("please", conceded), ("shed", played_out)):
        round_ = finish(monday._replace(game=game).round(Player(NAMES[0])))
        round_.assisted = True
        DailyDeal(app.store, monday._replace(game=game)).keep(round_)
    app.stage.home(DailyPage(app.stage, app.store, app.router.screens.open_daily, monday))
    yield "a day that was played"
    yield from taps(app, "daily shed", "copy")
    app.router.sit(DailyDeal(app.store, monday), conceded(monday.round(Player(NAMES[0]))))
    settle(app)
    yield "a second attempt"


@tour
def puzzles(app):
    yield from taps(app, "puzzles")
    for game in games_with_puzzles():
        app.choose("shelf", game)
        yield from taps(app, "next puzzle", "answer", "solution")
        while not app.scene.ended:
            app.step(5)
        app.move((0, 0))
        app.wait(0.7)
        yield f"a solution of {game}"
        app.stage.pop()
    yield from taps(app, "run")
    app.stage.pop()
    app.choose("shelf", "mistakes")
    yield "no mistakes"
    round_ = begun(round_for(GAMES["shed"], ["human", "easy"]), 21)
    app.store.puzzles.file(round_, range(len(round_.match.turns)))
    app.choose("shelf", "mistakes")
    yield from taps(app, "right", "left", "puzzle 21", "answer")


@tour
def club(app):
    yield from taps(app, "club", *EVENINGS)
    for host in EVENINGS:
        mode, round_ = evening_played(
            app.store, host, loser=0 if host == "lulu" else 1, assisted=host == "dot"
        )
        mode.keep(round_)
        if host in ("dot", "lulu", "vesper"):
            app.router.sit(mode, round_)
            app.wait(3)
            app.tap("finale")
            app.key(pygame.K_SPACE)
            yield f"an evening with {host}"
    app.stage.home()
    app.wait(0.3)
    app.store.flush()
    app.step()
    yield "lobby"
    yield from taps(app, "rating shed")
    app.stage.home()
    yield from taps(app, "club", "dot", "pip", "evening")
    app.stage.home()
    yield from taps(app, "play faceoff", "seat 2", "vesper", "add seat", "seat 3")


@tour
def a_persons_record(app):
    enter_nights(app, *NAMES[:3])
    yield from taps(app, "settings", "people", f"record {NAMES[0]}")


@tour
def data_folder(app):
    app.stage.push(ImportScene(app.stage, SimpleNamespace(done=1234, total=10_000)))
    yield "import"
    app.stage.replace(QuitWarning(app.stage))
    yield "quitting"


@tour_of_each_game
def set_up(app, game):
    yield from taps(app, f"play {game.id}")
    while app.has("add seat"):
        app.tap("add seat")
    yield from taps(app, "seat 2", "phone", "match")
    for length in (Length.ROUNDS, Length.FIRST_TO):
        app.choose("length", length)
        yield length
    app.tap("house rules")
    for preset in game.presets:
        yield from taps(app, f"preset {preset.id}")
        yield from peek(app, "rules")
    for rank in [
        each.name for each in app.scene.layer.widgets if each.name.startswith("rank") and each.enabled
    ]:
        yield from peek(app, rank)


@tour
def mixes(app):
    app.tap("play shed")
    yield from taps(app, "house rules", "chance", "save mix")
    app.type(NAMES[0])
    yield from taps(app, "save", "delete mix", "cancel", "rank 7", "transparent", "close")


@tour_of_each_game
def table(app, game):
    for round_ in (round_for(game, ["human", "easy"]), fullest(game)):
        sit(app, round_)
        for turn in range(5):
            yield f"turn {turn} of {round_.match.seats} seats"
            if round_.result:
                break
            seat = app.router.host.connect(0)
            update = seat.update()
            seat.play(update.number, Computer(game.id, "normal", 1).choose(update.view))
            settle(app)


@tour_of_each_game
def pass_and_play(app, game):
    sit(app, begun(round_for(game, ["human", "human"]), 5))
    yield "hands down"
    app.tap("show")
    settle(app)
    yield "shown"


@tour
def phones(app):
    app.sit(round_for(GAMES["makao"], ["phone"] * 3 + ["human"]))
    yield "joining"
    app.step(600)
    yield "nobody has come"
    yield from peek(app, "advice")
    yield from peek(app, "add")
    night = app.router.phones.night
    for name in NAMES[4:7]:
        night.join(name, f"key {NAMES.index(name)}")
    app.wait(1)
    night.join(NAMES[4], "another key")
    app.step()
    yield "somebody asks to come back"
    app.tap("phones")
    yield "who is here"
    yield from peek(app, "member 1")
    yield from peek(app, "stop")
    for seat in range(3):
        night.host.concede(seat)
    night.deny(night.party.members[0])
    app.step()
    yield "the evening’s score"
    for name in ("rules", "vote", "back"):
        yield from peek(app, name)
    night.open_ballot("makao")
    app.step()
    yield "a vote"
    night.show_podium()
    app.step()
    yield "podium"


@tour_of_each_game
def television(app, game):
    seats = game.seats[-1]
    app.sit(round_for(game, ["phone"] * seats, game.rules_for(seats, {}).options))
    night = app.router.phones.night
    night.party.code = "24680"  # Letters would be taken for English.
    for number, name in enumerate(NAMES[:seats]):
        night.join(name, f"key {number}")
    app.wait(1)
    app.scene.table.finish()
    yield "the deal"
    for _ in range(seats + 1):
        seat = night.host.update(NOBODY).to_act
        update = night.host.update(seat)
        night.host.connect(seat).play(update.number, update.moves[0])
    app.step()
    app.scene.table.finish()
    yield "under way"


@tour
def questions_before_help(app):
    app.store.dailies.mark_practised(Daily("makao", today()))
    yield from taps(app, "daily", "daily shed")
    settle(app)
    yield from peek(app, "hint")
    arrange(app, "faceoff", hand0="9D 6D", hand1="9C 5C", pile="7S")
    app.tap("pick up")
    settle(app)
    app.wait(0.6)
    yield from peek(app, "review")


@tour
def nothing_to_decide(app):
    piles = {"hand0": "9S 6D 5D", "hand1": "9C 5C", "stock": "4H 8D", "pile": "6S"}
    for game, option, first_move in (("makao", "play_drawn", "draw"), ("shed", "add_drawn", "play 9S")):
        arrange(app, game, "human,human", {option: True}, **piles)
        app.tap("show")
        settle(app)
        MousePlayer(app).make(first_move)
        settle(app)
        yield game


@tour
def round_the_table(app):
    arrange(app, "shed", hand0="4C 9D", hand1="AC AD", pile="3D 5S 5H")
    app.key(pygame.K_l)
    yield "log"
    app.stage.pop()
    yield from peek(app, "pick up")
    yield from peek(app, "menu", "restart")
    yield from peek(app, "menu", "concede")
    tap_card(app, "4C")
    yield "refusal"
    app.tap("hint")
    app.wait(1)
    yield "hint"


@tour
def calls(app):
    for card in ("AH", "JH", "5H"):
        arrange(app, "makao", hand0=f"{card} 9C", hand1="6C 7C", pile="8H", stock="8C 8D")
        tap_card(app, card)
        yield f"after {card}"


@tour
def house_rules_at_the_table(app):
    options = {"jokers": True, "catch_macao": True}
    arrange(app, "makao", options=options, hand0="XR 9C", hand1="6C", pile="8H", stock="8C 8D")
    yield "catching"
    tap_card(app, "XR")
    yield "joker"
    arrange(app, "shed", options={"failed_upcard": True}, up0="4C 5D", down0="6C", hand1="AC", pile="KD")
    yield from peek(app, "pick up")
    arrange(app, "shed", options={"chance": True}, hand0="4C", hand1="AC", pile="3D KD", stock="5C")
    yield "chance"
    app.key(pygame.K_v)
    yield "the pile"


@tour_of_each_game
def lessons(app, game):
    for number in range(len(game.lessons)):
        app.stage.home(LessonScene(app.stage, app.router, Tutorial(app.store, game, number)))
        app.step(0.5)
        yield f"lesson {number + 1}"


@tour_of_each_game
def review(app, game):
    """Of a short game, since the coach thinks about every move."""
    app.router.review(Replay.of(conceded(begun(round_for(game, ["human", "easy"]), 1))))
    yield "the start"
    app.key(pygame.K_END)
    yield "the end"


@tour_of_each_game
def hints(app, game):
    sit(app, fullest(game))
    for _ in range(2):
        app.key(pygame.K_h)
        app.step()
        yield "hint"
    if app.has("show me"):
        app.tap("show me")
        yield "show me"
        app.tap("worse")
        app.key(pygame.K_END)
        yield "the end of a line"


@tour
def summary(app):
    """Of a great move and of a blunder. Both are proved, so no change of judge takes them away."""
    for moves in (("play KC", "pickup", "play 4C"), ("play 4C", "play 9D")):
        round_ = arrange(app, "please", hand0="4C KC", up1="9D", pile="3S")
        for move in moves:
            round_.match.play(move)
        app.router.review(Replay.of(round_))
        yield "a verdict"
        yield from taps(app, "summary", "habits")
    app.store.finished.add(round_)
    app.router.open_page(PageLink.HABITS)
    yield "habits being found"
    app.wait(0.5)
    yield "habits"


@tour_of_each_game
def endings(app, game):
    round_ = played_out(round_for(game, ["human", "easy"]))
    sit(app, round_)
    yield "results"
    yield from taps(app, "table")
    sit(app, played_out(fullest(game, Terms(Length.ROUNDS, 1))))
    yield "results of a full table"
    yield from taps(app, "finale")
