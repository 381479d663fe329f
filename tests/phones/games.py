"""Whole games at a real window, with phones in Chromium, a person at the screen and a computer."""

import random

import cardtable
from tests.phones.browser import Phone
from tests.phones.tables import GUESTS
from tests.ui.players import MousePlayer
from tests.ui.seating import settle

_SIZES = ((360, 640), (844, 390), (320, 568))
_LANGUAGES = ("en", "pl")


def seat_phones(browser, table, **options):
    return [
        Phone(browser, table, _SIZES[number % 3], _LANGUAGES[number % 2], **options)
        .open()
        .join(GUESTS[number])
        for number in range(len(table.party.expected))
    ]


def choose(phone, match, rng, whims):
    """The `normal` computer's move or, on a whim, any move that the page offers."""
    offered = [move for move in phone.ways() if move in phone.view["moves"]]
    move = cardtable.make_bot(match.game, "normal", 1).choose(match.view(phone.seat))
    return move if move in offered and rng.random() >= whims else rng.choice(offered)


def play_by_tapping(table, phones, whims=0.0):
    """Checks that the host receives each move just as it was meant, and gives those moves."""
    rng, telling, tapped = random.Random(1), table.host.telling, []
    person = MousePlayer(table.app)
    while not table.round.result:
        match = telling.match
        number, seat = len(match.turns), match.to_act
        if phone := next((each for each in phones if each.seat == seat), None):
            phone.catch_up()
            tapped.append(choose(phone, match, rng, whims))
            phone.make(tapped[-1])
            table.until(lambda number=number: len(telling.match.turns) > number, tapped[-1])
            assert match.moves[number] == tapped[-1]
        elif table.round.players[seat].at_screen:
            settle(table.app)
            person.act()
        else:
            table.pump()
    for phone in phones:
        phone.wait_for("#outcome")
        assert phone.view["places"] == list(table.round.result.places) and not phone.faults
    return tapped
