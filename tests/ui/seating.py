"""Puts a test at a table, and plays there as a person would."""

import cardtable
from cardtable.model.card import card_text, parse_card
from cardtable.model.player import Player
from cardtable.model.round import Round
from cardtable.scenes.play.play import PlayScene
from cardtable.scenes.table.plates import plate_of
from cardtable.scenes.table.prompt import PromptBar

NAMES = ("Łucja", "Duke", "Ella", "Mingus", "Nina", "Oscar", "Sarah", "Miles")


def sit(app, match, kinds="human,normal"):
    players = tuple(Player(NAMES[seat], kind, seed=seat) for seat, kind in enumerate(kinds.split(",")))
    round_ = Round(match, players)
    app.sit(round_)
    return round_


def deal(app, game, kinds="human,normal", number=1, **options):
    return sit(app, cardtable.new_match(game, len(kinds.split(",")), number, options, first=0), kinds)


def arrange(app, game, kinds="human,normal", options=None, **piles):
    """Sits down to a position, and waits until seat 0 is asked to move."""
    round_ = sit(app, cardtable.from_position(game, len(kinds.split(",")), 0, options, piles), kinds)
    settle(app)
    return round_


def needs_a_person(app):
    scene = app.scene
    if not isinstance(scene, PlayScene):
        return True
    return scene.table.accepting or any(map(app.has, ("show", "skip")))


def settle(app):
    """Lets time pass until the screen waits for a person."""
    for _ in range(5000):
        app.step(0.5)
        if needs_a_person(app):
            app.step(0.5)
            return
    raise AssertionError("the table never asked for anything")


def sprite(app, text):
    (found,) = [each for each in app.scene.table.board.sprites() if each.card == parse_card(text)]
    return found


def corner(card):
    """A point on a card's index, the one part that always shows."""
    rect = card.rect
    return rect.left + rect.width * 0.1, rect.top + rect.height * 0.2


def tap_card(app, text, times=1):
    app.click(corner(sprite(app, text)), times)


def texts(sprites):
    return " ".join(card_text(each.card) for each in sprites)


def hand(app):
    """The near hand, in the order shown."""
    return texts(app.scene.table.hand)


def prompt(app):
    """The words in the middle of the table."""
    (bar,) = [widget for widget in app.scene.layer.widgets if isinstance(widget, PromptBar)]
    return f"{bar.prompt.lead} {bar.prompt.text}".strip()


def plates(table, canvas):
    return [
        plate_of(canvas, table.board, seat, table.layout.holding(seat)) for seat in range(len(table.seats))
    ]


def moves_of(round_, seat=0):
    return [turn.move for turn in round_.match.turns if turn.seat == seat]


def resume(app, game):
    app.resume(game)
    settle(app)
