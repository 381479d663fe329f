"""The review: its marks, its accuracy and the habit that it names."""

import cardtable
from cardtable.ai.coach.advice import Appraisal
from cardtable.ai.coach.habits import Lapse, costliest
from cardtable.ai.coach.review import MISTAKE, review
from tests.ai.helpers import played, tactics_of
from tests.games.helpers import play, table


def reviewed(match, seat=0):
    *_, (last, _) = review(tactics_of(match, playouts=120), match, seat)
    return last


def blocking():
    return table("please", hand0="4C KC", up1="9D", pile="3S")


def test_a_planted_blunder_is_marked_and_named_as_the_habit():
    result = reviewed(play(blocking(), "play 4C", "play 9D"))
    (verdict,) = result.mistakes
    assert (verdict.move_number, verdict.grade) == (0, "blunder")
    assert (verdict.worse.move, verdict.better.move) == ("play 4C", "play KC")
    assert verdict.reason.startswith("K♣, not 4♣: the next player cannot follow it")
    assert (result.odds[0].win, result.odds[-1].win) == (1, 0)
    assert result.accuracy < 0.1
    assert result.lapses == [Lapse("easy on them", 0, verdict.worse.shortfall)]


def test_the_best_move_is_praised_when_the_obvious_one_loses():
    result = reviewed(play(blocking(), "play KC", "pickup", "play 4C"))
    (verdict,) = result.verdicts
    assert (verdict.grade, verdict.better.move, verdict.worse.move) == ("great", "play KC", "play 4C")
    assert (result.mistakes, result.accuracy, result.lapses) == ((), 1, [])


def test_a_forced_move_earns_neither_blame_nor_credit():
    result = reviewed(play(table("faceoff", hand0="9S 6D", hand1="3S", pile="5S"), "play 9S", "play 3S"))
    assert (result.verdicts, result.accuracy) == ((), None)


def test_a_move_is_not_blamed_for_a_card_that_was_hidden():
    match = table("faceoff", hand0="9S 6D", hand1="3S", pile="6S", stock="2C 4C 5C")
    assert reviewed(play(match, "play 9S", "play 3S")).verdicts == ()


def test_a_forgotten_macao_is_marked():
    match = table("makao", hand0="9S 5S", hand1="KC QC 8D", pile="6S", stock="4D 7C 8H TD 6C QH")
    result = reviewed(play(match, "play 9S"))
    assert "without calling Makao" in result.mistakes[0].reason
    assert costliest(result.lapses)[0].id == "silence"


def test_the_review_gives_the_numbers_that_hints_would_have_given():
    match = played("winlane", deal=1)
    steps = list(review(tactics_of(match), match, seat=1))
    progress = [share for _, share in steps]
    assert progress == sorted(set(progress))
    assert progress[-1] == 1
    odds = steps[-1][0].odds
    for number in range(1, len(match.turns), 2):
        assert odds[number].words == cardtable.advise(match.rewound(number).view(1)).words
    assert odds[-1].score == {None: 0.5, 0: 0, 1: 1}[match.result.winner]


def test_the_masters_bluffs_are_not_marked():
    for deal in range(5):
        assert reviewed(played("winlane", deal, level="master")).mistakes == ()


def test_needless_pick_ups_add_up_to_a_poor_accuracy_and_a_habit():
    match, bot, needless = cardtable.new_match("shed", deal=7), cardtable.make_bot("shed", "normal"), 0
    while len(match.turns) < 50:
        moves = match.legal_moves()
        picks_up = match.to_act == 0 and "pickup" in moves[1:] and needless < 12
        needless += picks_up
        match.play("pickup" if picks_up else bot.choose(match.view(match.to_act)))
    result = reviewed(match)
    assert needless == 12
    assert result.accuracy < 0.4
    assert costliest(result.lapses)[0].id == "taking"


def test_declining_a_pick_up_that_tempts_nobody_earns_no_credit():
    assert reviewed(play(table("shed", hand0="9S 3D", hand1="KC 4C", pile="5S"), "play 9S")).decisions == ()


def test_an_error_that_the_master_cannot_see_at_first_sight_is_only_an_inaccuracy(monkeypatch):
    match = table("makao", hand0="9S 5S", hand1="KC QC 8D", pile="6S", stock="4D 7C 8H TD 6C QH")
    monkeypatch.setattr(Appraisal, "is_subtle", lambda *_: True)
    (verdict,) = reviewed(play(match, "play 9S")).decisions
    assert (verdict.grade, verdict.cost) == ("slip", MISTAKE)


def test_the_second_opinion_has_an_equal_say_in_what_a_move_gave_away(monkeypatch):
    match = table("makao", hand0="9S 5S", hand1="KC QC 8D", pile="6S", stock="4D 7C 8H TD 6C QH")
    play(match, "play 9S")

    def judged(agreement):
        monkeypatch.setattr(
            Appraisal, "margin", lambda self, _, move: (agreement * self.choice(move).shortfall, 0)
        )
        return reviewed(match)

    agreed, neutral, denied = map(judged, (1, 0, -1))
    assert agreed.accuracy < neutral.accuracy < denied.accuracy == 1
    assert ([each.grade for each in denied.decisions], denied.lapses, denied.verdicts) == (["close"], [], ())
