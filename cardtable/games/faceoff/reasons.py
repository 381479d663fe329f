"""What separates two moves in Face Off."""

from collections.abc import Iterator, Sequence

from cardtable.ai.coach.reasons import After, Fact, Finder, Habit
from cardtable.games.faceoff.powers import PENALTIES
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching_reasons import MatchingReasons
from cardtable.language import say
from cardtable.model.card import ACE, Card, rank_of
from cardtable.model.rules import OVER

STOCK_BLIND = Habit(
    "stock",
    say("Losing sight of the stock"),
    say(
        "The game is drawn when the stock runs out. Steer for that when behind, and away from it when ahead."
    ),
)
Made = After[FaceOffState]


class FaceOffReasons(MatchingReasons[FaceOffRules, FaceOffState]):
    habits = (*MatchingReasons.habits, STOCK_BLIND)

    def finders(self, good: Made, bad: Made) -> Sequence[Finder[FaceOffState]]:
        if OVER in (good.state.to_act, bad.state.to_act):
            return self.goes_out, self.exhausts
        return super().finders(good, bad)

    def use(self, card: Card) -> tuple[int, str]:
        if count := PENALTIES.get(rank_of(card)):
            return count, say("to make a rival take {count} cards when they are about to go out", count=count)
        return (1, say("to skip a rival who is about to go out")) if rank_of(card) == ACE else (0, "")

    def exhausts(self, good: Made, bad: Made) -> Iterator[Fact]:
        if bad.state.to_act != OVER and not self.is_out(good):
            words = say("the stock cannot cover it, so you are sure of a draw. Playing on, you could lose.")
            yield Fact("draws", STOCK_BLIND, words)
        elif good.state.to_act != OVER:
            words = say("the stock cannot cover the other move, which would end the game in a draw.")
            yield Fact("plays on", STOCK_BLIND, words)
