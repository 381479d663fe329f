"""A reason is true of its move, and false of the move that it is set against."""

from random import Random

import pytest

import cardtable
from cardtable.ai.coach.advice import Appraisal
from cardtable.ai.coach.facts import telling
from cardtable.games.catalogue import GAMES
from cardtable.games.common_reasons import FORCED
from tests.ai.helpers import played, tactics_of
from tests.ai.measures import MEASURES, Made
from tests.games.helpers import mixes, seat_counts, table

TABLES = 16


def positions(game):
    """From games under presets and pairs of house rules, at tables of any size."""
    rng, all_mixes = Random(0), mixes(game)
    for deal in range(TABLES):
        options = all_mixes[deal * len(all_mixes) // TABLES]
        seats = rng.choice([2, rng.choice(seat_counts(GAMES[game], options))])
        match, bot = cardtable.new_match(game, seats, deal, options), cardtable.make_bot(game, "easy", deal)
        while match.to_act is not None and len(match.turns) < 120:
            yield match
            match.play(bot.choose(match.view(match.to_act)))


def check(match, fact, move, other):
    measure, where = MEASURES[match.game][fact.kind.id], (fact, move, other, match.still())
    own = measure(Made(match, move), fact.subject)
    assert own == pytest.approx(fact.amount), where
    assert measure(Made(match, other), fact.subject) < own, where


@pytest.mark.parametrize("game", GAMES)
def test_the_fact_that_tells_two_moves_apart_is_true_of_one_and_false_of_the_other(game):
    rng, kinds = Random(1), set()
    for match in positions(game):
        tactics, view = tactics_of(match), match.view(match.to_act)
        choices = tactics.choices(match.rules.masked(view))
        if len(choices) > 1:
            pair = rng.sample(choices, 2)
            for move, other in (pair, pair[::-1]):
                fact = telling(tactics.facts(view, move), tactics.facts(view, other))
                if fact and fact.kind is not FORCED:
                    check(match, fact, move, other)
                    kinds.add(fact.kind.id)
    assert len(kinds) >= 7


@pytest.mark.parametrize("game", GAMES)
def test_a_hints_reason_is_the_fact_that_tells_it_from_the_next_best(game):
    whole, told = played(game, deal=5, moves=24), 0
    for moves in range(len(whole.turns)):
        match = whole.rewound(moves)
        appraisal = Appraisal(tactics_of(match, playouts=24), match.view(match.to_act))
        best, *others = appraisal.advice.choices
        if others and (fact := appraisal.fact(best.move, others[0].move)):
            assert best.reason.endswith(fact.words)
            check(match, fact, match.rules.read(best.move), match.rules.read(others[0].move))
            told += 1
    assert told


REASONS = [
    ("shed", {}, "TC KD", "9S", "play TC", "play KD", "Burns the pile, and you play again."),
    ("shed", {}, "9C TD", "5S", "play 9C", "play TD", "Keeps 10♦ for when nothing else fits."),
    ("shed", {}, "9C 9D 3H", "5S", "play 9C 9D", "play 9C", "Sheds 2 cards at once."),
    ("shed", {}, "AC 3D", "2S KS", "pickup", "play AC", "The pile gains you a 2, which is magical."),
    ("shed", {"skip": "9"}, "9C KC", "5S", "play 9C", "play KC", "You play again at once."),
    ("makao", {}, "3S 8S 9D", "5S", "play 3S", "play 8S", "Threatens the next player with 3 cards."),
    ("makao", {}, "AS 8D 9D", "5S", "play AS call D", "play AS call H", "Leaves you 8♦ 9♦ to follow with."),
    ("makao", {}, "8S 2S 9D", "5S", "play 8S", "play 2S", "Keeps 2♠ to attack or defend with later."),
    ("makao", {}, "8S 9S 2S 9D", "5S", "play 8S", "play 9S", "Keeps 9♠ 9♦ together, to go in one play."),
    ("faceoff", {}, "AS 8S 3D", "5S", "play AS", "play 8S", "You play again, and can follow with 8♠."),
    (
        "faceoff",
        {},
        "JS 8S",
        "5S",
        "play JS",
        "play 8S",
        "The stock cannot cover it, so the game ends in a draw.",
    ),
]


@pytest.mark.parametrize("case", REASONS, ids=lambda case: case[-1])
def test_a_reason_in_words(case):
    game, options, hand, pile, move, other, reason = case
    match = table(game, options=options, hand0=hand, hand1="6H 7H 8H", pile=pile)
    assert Appraisal(tactics_of(match, playouts=12), match.view(0)).reason(move, other) == reason


def test_a_reason_warns_of_an_opponent_on_one_card_and_says_what_is_done_about_it():
    match = table("makao", hand0="2S 8S 9D", hand1="6H", pile="5S", stock="3C 4C 5C 6C 7C")
    reason = cardtable.advise(match.view(0)).reason
    assert reason == "The next player is on one card. Threatens the next player with 2 cards."


def test_a_card_asks_for_the_suit_that_the_next_player_lacked_but_a_draw_asks_for_nothing():
    match = table("makao", hand0="8C 9C 6D", hand1="7H 6H", pile="5C", stock="TD 7D 9S 6S TS")
    for move in ("play 8C", "draw"):
        match.play(move)
    tactics, view = tactics_of(match), match.view(0)
    asks = {
        move: any(fact.kind.id == "lacked" for fact in tactics.facts(view, match.rules.read(move)))
        for move in ("play 9C", "draw")
    }
    assert asks == {"play 9C": True, "draw": False}
