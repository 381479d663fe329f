"""Every legal move can be reached on the page, under every house rule, by a way of its own."""

import random

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.match import Match
from cardtable.phones.layouts.catalogue import layout_for
from cardtable.phones.layouts.layout import Layout
from cardtable.phones.offers import turn


def mixes():
    for game in GAMES.values():
        for preset in game.presets:
            yield pytest.param(game, preset.changes, id=f"{game.id}-{preset.id}")
        extras = {each.name: True for each in game.options if each.default is False and each.name != "bursts"}
        decks = {each.name: 2 for each in game.options if each.name == "decks"}
        yield pytest.param(game, extras | decks, id=f"{game.id}-everything")


def positions(game, options):
    rng, match = random.Random(1), Match.dealt(game.rules(min(3, game.seats[-1]), options), 2)
    while match.to_act is not None and len(match.turns) < 120:
        yield match, match.rules.masked(match.view(match.to_act))
        moves = match.legal_moves()
        match.play(rng.choice(moves[:-1] if len(moves) > 1 and rng.random() < 0.8 else moves))


def ways(offered):
    for label, offers in [
        ("", offered["offers"]),
        *((each["label"], each["offers"]) for each in offered["actions"]),
    ]:
        yield from (((label, *offer["cards"], *offer["steps"]), offer) for offer in offers)


@pytest.mark.parametrize(("game", "options"), list(mixes()))
def test_each_move_has_one_way_and_each_other_card_a_reason(game, options):
    for match, state in positions(game, options):
        layout, seat, legal = layout_for(match.rules), match.to_act, set(match.legal_moves())
        offered = turn(layout, state, seat, playing=True)
        found = list(ways(offered))
        assert len(dict(found)) == len(found)
        assert all(each["question"] != "Which move?" for each in offered["choices"])
        reachable = {offer.get(key) for _, offer in found for key in ("move", "called")} - {None}
        assert reachable - {"catch"} <= legal
        for move in legal - reachable:
            # Only a forgotten call, or a call that the end of the game makes idle, is left out.
            assert f"{move} macao" in reachable or len(state.hands[seat]) == len(match.rules.read(move).cards)
        assert offered["arrange"] or all(offered["refusals"].values())


def test_moves_that_no_layout_knows_are_told_apart_by_name():
    match, state = next(positions(GAMES["winlane"], {}))
    plain = Layout(match.rules, GAMES["winlane"].make_wording(match.rules))
    offered = turn(plain, state, 0, playing=True)
    assert len(dict(ways(offered))) == len(offered["choices"]) == len(match.legal_moves())
