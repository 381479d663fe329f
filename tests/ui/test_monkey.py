import pytest

from cardtable.games.catalogue import GAMES
from tests.ui.monkey import EXTRA_MOVES, Monkey, repeatable
from tests.ui.seating import deal


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_monkey_raises_nothing_and_loses_no_card(app, tmp_path, game):
    monkey = Monkey(app, seed=game or "lobby")
    with repeatable(1, tmp_path):
        if game:
            deal(app, game, **dict.fromkeys(EXTRA_MOVES.get(game, ()), True))
        monkey.run(100)
    assert len(monkey.visits) > 1
