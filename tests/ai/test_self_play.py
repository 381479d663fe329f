"""The games that the trainer learns from. These need no numeric library."""

from array import array
from itertools import repeat
from random import Random

import pytest

from cardtable.ai import master
from cardtable.games.bots import find_tactics
from scripts.training.tables import NOTES, Game, Positions


def self_played(game, plain_seats, seats=2):
    """The game, how many positions it asked about, and its notes."""
    table, asked = Game(find_tactics(game, seats, {}), Random(3), plain_seats), Positions()
    while table.ask(asked):
        table.answer(repeat(0.5))
    table.tell(positions := Positions(), numbers := array("f"))
    notes = [dict(zip(NOTES, row, strict=True)) for row in zip(*[iter(numbers)] * len(NOTES), strict=True)]
    assert len(notes) == len(positions.lengths)
    return table.match, len(asked.lengths), notes


@pytest.mark.parametrize("game", ["shed", "makao"])
def test_each_seat_tells_how_it_finished_without_the_shipped_network(game, monkeypatch):
    monkeypatch.setattr(master, "load_network", lambda *_: pytest.fail("The shipped network was loaded."))
    match, asked, notes = self_played(game, plain_seats=0)
    lasts = [note for note in notes if note["turns left"] == 0]
    assert [note["chance"] for note in lasts] == [place == 1 for place in match.result.places]
    assert asked > 0


def test_plain_seats_ask_nothing_and_teach_only_when_all_are_plain():
    match, asked, notes = self_played("makao", plain_seats=1, seats=4)
    assert asked == 0 and len(notes) == len(match.turns) - 1
    match, asked, notes = self_played("makao", plain_seats=0.5, seats=4)
    assert asked > 0 and 0 < sum(note["turns left"] == 0 for note in notes) < 4
