"""No byte sent to a seat, and no frame on the shared screen, holds a card that its viewer may not know."""

import json
import random
import re

import pygame
import pytest

from cardtable.model.card import card_label, card_text, is_known
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.events import NOBODY
from cardtable.ui.canvas import Canvas
from tests.phones.tables import dealt

_LABELS = {card_label(card): card_text(card) for card in STANDARD_DECK}
_CARD = re.compile(r"\b(?:[2-9TJQKA][CDHS]|X[RB])\b|(?:10|[2-9JQKA])[♣♦♥♠]")
TABLES = {
    "shed": ("shed", None, {"chance": True, "add_drawn": True, "failed_upcard": True}),
    "please": ("please", None, {}),
    "makao": ("makao", None, {"play_drawn": True, "first_saves": True, "catch_macao": True, "runs": True}),
    "faceoff": ("faceoff", None, {"reshuffle": True}),
}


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


@pytest.mark.parametrize(("game", "preset", "options"), TABLES.values(), ids=TABLES)
def test_no_byte_holds_a_card_that_the_seat_has_not_seen(host, guest, game, preset, options):
    table, rng = host(dealt(game, "phone,phone,phone", 5, preset, **options)), random.Random(1)
    guests = [guest(table).join(name) for name in ("Ola", "Bartek", "Iga")]
    known, tokens = [set(), set(), set()], [each.token for each in guests]
    while True:
        if len(table.match.turns) % 20 == 10:
            guests[0] = guest(table).join(token=guests[0].token)
        for seat, each in enumerate(guests):
            each.catch_up()
            known[seat] = seen_by(seat, table.match, known[seat])
            text = json.dumps(list(map(json.loads, each.heard)), ensure_ascii=False)
            assert cards_in(text) <= known[seat]
            assert not each.heard or cards_in(text) >= set(each.view["piles"][f"hand{seat}"])
            assert not any(token in text for token in tokens if token != each.token)
            each.heard.clear()
        if table.round.result or len(table.match.turns) == 80:
            break
        acting = guests[table.match.to_act]
        acting.play(some_move(rng, acting.view["moves"]))


def test_win_lane_games_that_differ_in_a_face_down_card_send_the_same_bytes(host, guest):
    heard = []
    for card in ("5H", "XR"):
        round_ = dealt("winlane", "phone,phone")
        round_.id = "game"
        table = host(round_)
        ola, bartek = guest(table).join("Ola"), guest(table).join("Bartek")
        for each, move in ((ola, f"play {card} lane 0"), (bartek, "play 2S lane 1")):
            each.catch_up()
            each.play(move)
        bartek.catch_up()
        back = guest(table).join(token=bartek.token)
        back.catch_up()
        heard.append([text for text in bartek.heard + back.heard if bartek.token not in text])
        table.close()
    assert heard[0] == heard[1]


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


@pytest.mark.parametrize("game", ["please", "makao"])
def test_the_shared_screen_shows_no_private_card(window, guest, drawn, game):
    """Until the person at the screen presses Show, it is everybody's: their hand is private too."""
    table, rng = window(), random.Random(1)
    drawn.clear()  # The lobby's tiles have cards on them.
    table.app.sit(dealt(game, "phone,human,normal", 3))
    app, ola, known, checked = table.app, guest(table).join(), set(), 0
    while len(table.match.turns) < 11:
        if table.match.to_act == 0:
            ola.play(some_move(rng, ola.catch_up()["moves"]))
        elif table.match.to_act == 1 and app.has("show"):
            table.party.host.connect(1).play(
                len(table.match.turns), some_move(rng, table.match.legal_moves())
            )
        app.step(0.1)
        for moves in range(checked, checked := len(table.match.turns) + 1):
            known = seen_by(NOBODY, table.match.rewound(moves), known)
        assert drawn <= known
    assert drawn and not app.has("hint") and not app.has("undo")


def test_win_lane_games_that_differ_in_a_face_down_card_draw_the_same_frames(window, guest):
    table, films = window(), []
    for card in ("5H", "XR"):
        table.app.sit(dealt("winlane", "phone,phone"))
        guest(table).join("Ola"), guest(table).join("Bartek")
        table.app.wait(12)
        table.party.host.connect(0).play(0, f"play {card} lane 0")
        films.append(
            [table.app.step(0.1) and pygame.image.tobytes(table.app.surface, "RGB") for _ in range(10)]
        )
    assert len(set(films[0])) > 2
    assert [one == other for one, other in zip(*films, strict=True)] == [True] * 10
