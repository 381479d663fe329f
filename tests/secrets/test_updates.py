"""All that the host tells an observer, and when, is the same whatever the cards hidden from it."""

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.host.host import Host
from cardtable.host.worker import Worker
from cardtable.model.events import NOBODY
from cardtable.model.move import IllegalMove
from tests.secrets.pairs import SIDES, pairs
from tests.secrets.scripted import Scripted


def heard(pair, side, others):
    """Tick by tick: the observer's update, what it is offered, and the answers to its moves out of turn."""
    mode = Scripted(None, pair, side, others)
    host, record = Host(mode.deal(None), mode, Worker(in_process=True)), []
    connection = host.connect(pair.observer)
    attempts = {move for _, moves in pair.turns(0) for move in moves} | {"pass", "catch", "nonsense"}
    for _ in range(400):
        update = connection.update()
        if not record or update is not record[-1][0]:
            refusals = [
                refusal(connection, number, move)
                for move in sorted(attempts)
                for number in (update.number - 1, update.number)
                if update.to_act != pair.observer and (move != "catch" or not pair.options.get("catch_macao"))
                if not move.startswith("up ")
            ]
        record.append((update, host.undo_point is None, refusals))
        if mode.finished(host):
            return record
        if update.seats[update.to_act].player.is_human:
            host.connect(update.to_act).play(update.number, mode.next_move(host))
        else:
            host.computers.rest(0.1)
            host.poll(0.1)
    raise AssertionError("the script did not end")


def refusal(connection, number, move):
    with pytest.raises(IllegalMove) as refused:
        connection.play(number, move)
    return str(refused.value)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("observer", "others"), [(0, "normal"), (0, "phone"), (NOBODY, "human")])
def test_hidden_cards_change_no_update_refusal_or_pause(game, observer, others):
    for pair in pairs(game, observer):
        one, other = (heard(pair, side, others) for side in SIDES)
        assert one == other, pair.options


@pytest.mark.parametrize("game", GAMES)
def test_the_pairs_really_differ_and_have_every_option(game):
    found = pairs(game, 0)
    assert all(pair.played[0].still() != pair.played[1].still() for pair in found)
    for option in GAMES[game].options:
        assert {pair.options[option.name] for pair in found} == set(option.values)
