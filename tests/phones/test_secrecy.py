"""Two games that differ only in cards hidden from a phone send it the same bytes, seated or watching."""

import json
import random
import re

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.card import card_label, card_text, is_known
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.events import NOBODY
from cardtable.model.round import Round
from cardtable.model.scoresheet import Scoresheet, Terms
from cardtable.modes.night.night import Night
from cardtable.phones import guards
from cardtable.ui.canvas import Canvas
from tests.phones.tables import GUESTS, dealt, players
from tests.secrets.pairs import SIDES, pairs

_LABELS = {card_label(card): card_text(card) for card in STANDARD_DECK}
_CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|X[RB])\b|(?:10|[2-9JQKA])[♣♦♥♠]")


def wire(table, spy, pair, side):
    """All that the spy is sent in one game, while it tries others' moves out of turn and reloads."""
    match, party = pair.begin(side), table.party
    party.games.clear()
    seated, scoresheet = players(",".join(["phone"] * match.seats)), Scoresheet(Terms(timer=30))
    table.sit(Round(match, seated, "game", scoresheet=scoresheet, secret_deal=True))
    spy.join(token=spy.token).settle()
    spy.heard.clear()
    # An early choice would be accepted, and so would a catch that is due: neither is a refusal.
    tries = sorted({move for _, moves in pair.turns(0) for move in moves if not move.startswith("up ")})[:3]
    tries += ["pass", "nonsense", *([] if pair.options.get("catch_macao") and spy.seat == 0 else ["catch"])]
    host, script = table.host, pair.played[side].moves
    while len(match.turns) < len(script) or host.telling.only_for_show:
        update = host.update(NOBODY)
        for move in tries if update.to_act != spy.seat else ():
            spy.send("move", number=update.number, move=move)
        spy.send("move", number=update.number + 1, move="pass")
        if host.telling.match.mid_move or update.number == 3:
            spy.send("join", token=spy.token)
        spy.settle()
        move = host.telling.match.legal_moves()[0] if host.telling.only_for_show else script[len(match.turns)]
        host.connect(update.to_act).play(update.number, move)
    spy.settle()
    return spy.heard[:]


@pytest.mark.parametrize("observer", [0, NOBODY], ids=["seated", "watching"])
@pytest.mark.parametrize("game", GAMES)
def test_hidden_cards_change_no_byte_on_the_wire(host, guest, monkeypatch, game, observer):
    monkeypatch.setattr(guards, "MESSAGES", guards.Rate(10**6, 10))
    monkeypatch.setattr(Night, "save", lambda night: None)  # It is most of the time, and no part of the wire.
    table, found = host(), pairs(game, observer)
    guests = [guest(table).join(name) for name in GUESTS[: found[0].begin(0).seats + 1]]
    spy = guests.pop(-1 if observer == NOBODY else observer)
    for other in guests:
        other.close()
    table.until(lambda: len(table.night.guests.connected) == 1)
    for pair in found:
        one, other = (wire(table, spy, pair, side) for side in SIDES)
        assert one == other, pair.options
        assert {"view", "refused", "party"} <= {json.loads(text)["type"] for text in one}
        assert spy.seat == (None if observer == NOBODY else observer)
        assert not any(each.token in text for each in guests for text in one)


def cards_in(text):
    return {_LABELS.get(found, found) for found in _CARD.findall(text)}


def seen_by(seat, match, before):
    """From the true piles alone: what lies face up or in the seat's own hand, or did at an earlier move."""
    piles = match.position().piles
    shown = [name for name in piles if name.startswith(("pile", "burned", "up")) or name == f"hand{seat}"]
    flipped = [
        card
        for turn in match.turns[-1:]
        for event in turn.events
        if getattr(event, "why", "") == "flip"
        for card in event.cards
    ]
    return before | {
        card_text(card) for card in (*flipped, *(card for name in shown for card in piles[name]))
    }


def some_move(rng, moves):
    plays = [move for move in moves if move.startswith(("play", "up", "flip"))]
    return rng.choice(plays if plays and rng.random() < 0.9 else moves)


@pytest.mark.parametrize("game", ["please", "makao"])
def test_no_byte_of_a_long_game_holds_a_card_that_its_reader_has_not_seen(host, guest, game):
    """Pairs are short. This goes further into a game, and trusts only the true piles."""
    table, rng = host(dealt(game, "phone,phone", 5)), random.Random(1)
    guests = [guest(table).join(name) for name in GUESTS[:3]]
    known = [set(), set(), set()]
    while not table.round.result and len(table.match.turns) < 50:
        for number, each in enumerate(guests):
            each.catch_up()
            known[number] = seen_by(each.seat, table.match, known[number])
            text = json.dumps(list(map(json.loads, each.heard)), ensure_ascii=False)
            assert set(each.view["piles"].get(f"hand{each.seat}", ())) <= cards_in(text) <= known[number]
            each.heard.clear()
        acting = guests[table.match.to_act]
        acting.play(some_move(rng, acting.view["moves"]))


@pytest.fixture
def drawn(monkeypatch):
    """Every card that is put into a frame, as a picture or in words."""
    cards, draw, put = set(), Canvas.card, Canvas.put

    def card(canvas, card, *arguments, **options):
        cards.update([card_text(card)] if is_known(card) else [])
        return draw(canvas, card, *arguments, **options)

    monkeypatch.setattr(Canvas, "card", card)
    monkeypatch.setattr(
        Canvas, "put", lambda canvas, words: cards.update(cards_in(words)) or put(canvas, words)
    )
    return cards


def test_the_shared_screen_shows_no_private_card(window, guest, drawn):
    """Until the person at the screen presses Show, it is everybody's: their hand is private too."""
    table, rng = window(), random.Random(1)
    table.app.sit(dealt("makao", "phone,human,normal", 3))
    app, ola, known, checked = table.app, guest(table).join(), set(), 0
    drawn.clear()  # The games' tiles have cards on them.
    while len(table.match.turns) < 11:
        if table.match.to_act == 0:
            ola.play(some_move(rng, ola.catch_up()["moves"]))
        elif table.match.to_act == 1 and app.has("show"):
            table.host.connect(1).play(len(table.match.turns), some_move(rng, table.match.legal_moves()))
        app.step(0.1)
        for moves in range(checked, checked := len(table.match.turns) + 1):
            known = seen_by(NOBODY, table.match.rewound(moves), known)
        assert drawn <= known
    assert drawn and not app.has("hint") and not app.has("undo")
