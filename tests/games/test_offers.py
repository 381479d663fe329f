"""Every legal move can be reached under every house rule, by a way of its own."""

import random

import pytest

import cardtable
from cardtable.games.catalogue import GAMES
from cardtable.games.offers import Offers
from cardtable.model.card import parse_cards
from cardtable.model.match import Match
from cardtable.phones.offers import turn_json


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


def sent(offers, state, seat, calling="button"):
    return turn_json(offers, state, offers.turn(state, seat, calling, asked=True))


def ways(offered):
    for label, offers in [
        ("", offered["offers"]),
        *((each["label"], each["offers"]) for each in offered["actions"]),
    ]:
        yield from (((label, *offer["cards"], *offer["steps"]), offer) for offer in offers)


@pytest.mark.parametrize(("game", "options"), list(mixes()))
def test_each_move_has_one_way_and_each_other_card_a_reason(game, options):
    for match, state in positions(game, options):
        seat, legal = match.to_act, set(match.legal_moves())
        offered = sent(game.offers(match.rules), state, seat)
        found = list(ways(offered))
        assert len(dict(found)) == len(found)
        assert all(each["question"] != "Which move?" for each in offered["choices"])
        reachable = {offer.get(key) for _, offer in found for key in ("move", "called")} - {None}
        assert reachable - {"catch"} <= legal
        for move in legal - reachable:
            # Only a forgotten call, or a call that the end of the game makes idle, is left out.
            assert f"{move} macao" in reachable or len(state.hands[seat]) == len(match.rules.read(move).cards)
        held = set(match.view(seat).piles[game.offers(match.rules).held(state, seat)]) - {None}
        used = {offer["cards"][0] for offer in offered["offers"]}
        assert offered["arrange"] or held <= used | set(offered["refusals"])


def test_moves_that_a_game_leaves_alike_are_told_apart_by_name():
    match, state = next(positions(GAMES["winlane"], {}))
    plain = Offers(match.rules, GAMES["winlane"].make_wording(match.rules))
    offered = sent(plain, state, 0)
    assert len(dict(ways(offered))) == len(offered["choices"]) == len(match.legal_moves())


@pytest.mark.parametrize(
    ("calling", "catching", "moves", "seconds"),
    [
        ("button", False, {"move": "play 9S macao"}, [0]),
        ("strict", False, {"move": "play 9S macao", "late": "play 9S"}, [3]),
        ("automatic", False, {"move": "play 9S macao"}, []),
        ("automatic", True, {"move": "play 9S macao"}, []),
        ("button", True, {"move": "play 9S", "called": "play 9S macao"}, []),
    ],
)
def test_the_call_follows_the_tables_setting(calling, catching, moves, seconds):
    piles = {"hand0": "9S 6D", "hand1": "QC QD", "pile": "7S"}
    match = cardtable.from_position("makao", 2, 0, {"catch_macao": catching}, piles)
    offered = sent(GAMES["makao"].offers(match.rules), match.rules.masked(match.view(0)), 0, calling)
    (offer,) = offered["offers"]
    assert {key: offer[key] for key in offer.keys() - {"cards", "steps"}} == moves
    assert [choice["seconds"] for choice in offered["choices"]] == seconds
    assert bool(offered["call"]) == ("called" in moves)


def test_only_seats_that_have_yet_to_lay_their_upcards_may_choose_ahead():
    match = cardtable.new_match("shed", 4, 1, first=2)
    offers, waiting = GAMES["shed"].offers(match.rules), []
    for _ in range(5):
        state = match.rules.masked(match.view(0))
        waiting.append([seat for seat in range(4) if offers.ahead(state, seat)])
        match.play(match.legal_moves()[0])
    assert waiting == [[0, 1, 3], [0, 1], [1], [], []]


@pytest.mark.parametrize(("cancel", "plain_kings"), [(False, None), (True, "skip")])
def test_only_the_kings_that_attack_wear_an_attacks_token(cancel, plain_kings):
    icons = GAMES["makao"].power_icons(GAMES["makao"].rules(2, {"kings_cancel": cancel}))
    assert [icons.get(card) for card in parse_cards("KH KS KD KC")] == ["bolt", "reverse", *[plain_kings] * 2]


def test_a_phone_is_told_why_half_a_run_is_no_play():
    piles = {"hand0": "5S 6S 7S 9D", "hand1": "QC QD", "pile": "5H"}
    match = cardtable.from_position("makao", 2, 0, {"runs": True}, piles)
    offered = sent(GAMES["makao"].offers(match.rules), match.rules.masked(match.view(0)), 0)
    assert offered["incomplete"] == {"5S 6S": match.why_not("play 5S 6S")}
