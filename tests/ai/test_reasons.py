"""A reason names the tempting move, and a fact that is true of the better move and false of that one."""

from itertools import combinations
from random import Random

import pytest

import cardtable
from cardtable.ai.coach.advice import Appraisal
from cardtable.ai.coach.reasons import Reasons
from cardtable.games.catalogue import GAMES
from tests.ai.helpers import played, tactics_of
from tests.ai.measures import CHECKS, Made, shown
from tests.games.helpers import mixes, play, seat_counts, table

TABLES, SHARE = 10, 0.3


def positions(game):
    """From games under presets and pairs of house rules, at tables of any size."""
    rng, all_mixes = Random(0), mixes(game)
    for deal in range(TABLES):
        options = all_mixes[deal * len(all_mixes) // TABLES]
        seats = rng.choice([2, rng.choice(seat_counts(GAMES[game], options))])
        match, bot = cardtable.new_match(game, seats, deal, options), cardtable.make_bot(game, "easy", deal)
        while match.to_act is not None and len(match.turns) < 100:
            if game == "winlane" or rng.random() < SHARE:
                yield match
            match.play(bot.choose(match.view(match.to_act)))


def facts_checked(game, reasons_of, unless=None):
    rng, ids = Random(1), set()
    for match in positions(game):
        tactics, view = tactics_of(match), match.view(match.to_act)
        choices, reasons = tactics.choices(match.rules.masked(view)), reasons_of(tactics)(match.rules, view)
        if len(choices) > 1 and not view.options.get(unless):
            pair = rng.sample(choices, 2)
            made = {move: Made(match, move) for move in pair}
            for better, worse in (pair, pair[::-1]):
                good, bad = made[better], made[worse]
                for fact in reasons.facts(better, worse):
                    assert CHECKS[fact.id](good, bad, shown(fact.words)), (
                        fact,
                        better,
                        worse,
                        view.piles,
                        view.options,
                    )
                    assert fact.habit in reasons.habits
                    ids.add(fact.id)
    return ids


@pytest.mark.parametrize("game", GAMES)
def test_every_fact_is_true_of_the_better_move_and_false_of_the_worse(game):
    assert len(facts_checked(game, lambda tactics: tactics.reasons)) >= 7


def test_a_game_with_no_reasons_of_its_own_gets_true_ones_from_its_rules():
    assert facts_checked("faceoff", lambda tactics: Reasons, unless="stacking") >= {"again", "narrows"}


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_argues_against_a_legal_move_that_is_worse(game):
    whole, told = played(game, deal=5, moves=16), 0
    for moves in range(len(whole.turns)):
        match = whole.rewound(moves)
        appraisal = Appraisal(tactics_of(match, playouts=200), match.view(match.to_act))
        advice = appraisal.advice
        if advice.instead is None:
            assert all(choice.equal for choice in advice.choices)
        else:
            assert match.why_not(advice.instead) is None
            assert not appraisal.choice(advice.instead).equal
            assert advice.reason == appraisal.reason(advice.move, advice.instead)
            told += 1
    assert told or game == "faceoff"


def test_another_play_is_more_tempting_than_picking_up():
    advice = cardtable.advise(table("please", hand0="4C KC", up1="9D", pile="3S").view(0))
    assert (advice.move, advice.instead) == ("play KC", "play 4C")
    assert (
        advice.reason
        == "K♣, not 4♣: the next player cannot follow it, but could follow the other move with 9♦."
    )


REASONS = [
    ("shed", "XR XB 9C", "play XR XB", "play 9C", "Joker Joker, not 9♣: it sheds 2 cards"),
    ("makao", "3S 3H 8S", "play 8S", "play 3S", "8♠, not 3♠: cards of a rank go together"),
    ("shed", "9C 2D", "play 9C", "play 2D", "9♣, not 2♦: without 2♦ you hold nothing that goes on an Ace"),
    ("shed", "9C 9D 3H", "play 9C 9D", "play 9C", "9♣ 9♦, not 9♣: it sheds 2 cards in one turn"),
    ("shed", "TC KD", "play TC", "play KD", "10♣, not K♦: it burns the pile"),
    ("shed", "AC 3D", "pickup", "play AC", "Picking up, not A♣: without A♣"),
    ("makao", "3S 8S 9D", "play 3S", "play 8S", "3♠, not 8♠: it attacks: a rival faces 3 more cards"),
    (
        "makao",
        "AS 8D 9D",
        "play AS call D",
        "play AS call H",
        "A♠ calling Diamonds, not A♠ calling Hearts: you keep 8♦ 9♦",
    ),
    ("makao", "4S 8S 9D", "play 8S", "play 4S", "8♠, not 4♠: against one rival an unanswered 4"),
    ("makao", "QS 8S 8D 8C 9D", "play QS", "play 8S 8D 8C", "Q♠, not 8♠ 8♦ 8♣: there is no hurry"),
    ("faceoff", "AS 8S 3D", "play AS", "play 8S", "A♠, not 8♠: you play again at once and can go on with 8♠"),
    ("faceoff", "JS 8S", "play JS", "play 8S", "J♠, not 8♠: the stock cannot cover it"),
]


@pytest.mark.parametrize(("game", "hand", "move", "other", "start"), REASONS)
def test_a_reason_in_words(game, hand, move, other, start):
    match = table(game, hand0=hand, hand1="6H 7H 8H", pile="5S")
    assert Appraisal(tactics_of(match, playouts=12), match.view(0)).reason(move, other).startswith(start)


def test_a_card_asks_for_the_suit_that_the_next_player_lacked_but_a_draw_asks_for_nothing():
    match = table("makao", hand0="8C 9C 8D", hand1="7H 6H", pile="5C", stock="TD 7D 9S 6S TS")
    play(match, "play 8C", "draw")
    reasons = tactics_of(match).reasons(match.rules, match.view(0))
    asks = {
        move: any(fact.id == "lacked" for fact in reasons.facts(*map(match.rules.read, (move, "play 8D"))))
        for move in ("play 9C", "draw")
    }
    assert asks == {"play 9C": True, "draw": False}


def test_a_draw_is_explained_by_what_it_may_bring_unless_a_rival_is_nearly_out():
    def facts(rival):
        match = table("makao", hand0="8S 9D QD", hand1=rival, pile="5S", stock="2C 3C 4C JC AC 9C")
        reasons = tactics_of(match).reasons(match.rules, match.view(0))
        return {fact.id for fact in reasons.facts(*map(match.rules.read, ("draw", "play 8S")))}

    assert "gathers" in facts("6H 7H 8H") - facts("6H 7H")


def test_shedding_more_is_no_reason_against_a_move_that_gives_another_turn():
    match = table("shed", options={"skip": "9"}, hand0="6S 6D 9C", hand1="6H 7H", pile="5S")
    reasons = tactics_of(match).reasons(match.rules, match.view(0))
    assert "sheds" not in {
        fact.id for fact in reasons.facts(*map(match.rules.read, ("play 6S 6D", "play 9C")))
    }


def test_no_downcard_is_said_to_be_better_than_another():
    whole = played("shed", deal=5, level="normal")
    flips = [number for number, turn in enumerate(whole.turns) if turn.move.startswith("flip")]
    match = whole.rewound(flips[0])
    appraisal = Appraisal(tactics_of(match), match.view(match.to_act))
    assert appraisal.advice.instead is None
    assert {appraisal.choice(move).shortfall for move in match.legal_moves()} == {0}


def test_a_card_is_not_called_wasted_when_the_better_one_goes_to_a_lost_lane_too():
    told = set()
    for match in positions("winlane"):
        reasons = tactics_of(match).reasons(match.rules, match.view(match.to_act))
        for one, other in combinations(match.rules.legal(reasons.state)[-3:], 2):
            lost = [
                any(f.id == "lost" for f in reasons.facts(*pair)) for pair in ((one, other), (other, one))
            ]
            told.add(sum(lost))
    assert told == {0, 1}
