"""The master of Win Lane."""

from collections import Counter

import pytest

import cardtable
from cardtable.arena import run_arena


@pytest.mark.parametrize("level", ["normal", "master"])
def test_no_opening_can_be_counted_on(level):
    view = cardtable.new_match("winlane", deal=0).view(0)
    cards = Counter(cardtable.make_bot("winlane", level, seed).choose(view).split()[1] for seed in range(60))
    assert len(cards) > 2
    assert max(cards.values()) < 42


def test_the_master_beats_normal():
    assert run_arena("winlane", "master", "normal", games=60, processes=1).low > 0.5
