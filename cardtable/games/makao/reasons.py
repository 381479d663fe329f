"""What separates two moves in Makao."""

from collections.abc import Collection, Iterator, Sequence

from cardtable.ai.coach.reasons import ENDING, TAKING, After, Fact, Finder, Habit
from cardtable.games.makao.notation import CATCH, WAIT, top_of
from cardtable.games.makao.powers import CALL, CANCEL, DELAY, DEMAND, Attack
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.matching_reasons import HOLDING_FIRE, MatchingReasons
from cardtable.language import say, say_count, term
from cardtable.model.card import ACE, JOKER, SUIT_NAMES, Card, card_label, cards_label, rank_name, rank_of
from cardtable.model.move import NO_CHOICE, Move

SILENCE = Habit(
    "silence",
    say("Missing the call of Makao"),
    say("Call whenever a play leaves you one card, and catch those who forget. Five cards hang on it."),
)
Made = After[MakaoState]
_NAMES = {
    WAIT: term("waiting|A=Waiting"),
    CATCH: term("catching|A=Catching"),
}


class MakaoReasons(MatchingReasons[MakaoRules, MakaoState]):
    habits = (*MatchingReasons.habits, SILENCE)

    def finders(self, good: Made, bad: Made) -> Sequence[Finder[MakaoState]]:
        if CATCH in (good.move, bad.move):
            return (self.calls,)
        usual = list(super().finders(good, bad))
        usual.insert(usual.index(self.attacks) + 1, self.delays)
        if self.rules.playable.pairs:
            usual.insert(usual.index(self.follows), self.sets)
        return self.goes_out, self.calls, self.finishes, *usual[1:], self.hoards

    def name(self, move: Move) -> str:
        if not move.cards:
            return _NAMES.get(move) or super().name(move)
        cards = (
            say("Joker as {card}", card=card_label(move.declared))
            if move.declared
            else cards_label(move.cards)
        )
        if move.choice != NO_CHOICE and rank_of(top_of(move)) == ACE:
            cards = say("{cards} calling {suit}", cards=cards, suit=SUIT_NAMES[move.choice])
        elif move.choice > 0:
            cards = say("{cards} demanding {rank:pl}", cards=cards, rank=rank_name(move.choice))
        elif move.choice != NO_CHOICE:
            cards = say("{cards} demanding nothing", cards=cards)
        return say("{cards} without the call", cards=cards) if self._silent(move) else cards

    def contrast(self, better: Move, worse: Move, fact: str) -> str:
        if (
            better.cards[-1:] == worse.cards[-1:]
            or sorted(better.cards) != sorted(worse.cards)
            or better.choice != NO_CHOICE
        ):
            return super().contrast(better, worse, fact)
        ends = {"better": card_label(better.cards[-1]), "worse": card_label(worse.cards[-1])}
        return say(
            "Lay {better} last, not {worse}, since the last card sets the suit: {fact}", fact=fact, **ends
        )

    def _silent(self, move: Move) -> bool:
        return len(self.view.hand) - 1 == len(move.cards) > 0 and not move.announced

    def forced(self, move: Move) -> str:
        if not move.cards and not self.rules.fitting.cards(self.state).isdisjoint(self.view.hand):
            return say("Nobody may go out on an action card at this table.")
        return say("You hold no 4, so you must wait.") if move == WAIT else super().forced(move)

    def fitting(self, state: MakaoState) -> Collection[Card]:
        return self.rules.fitting.cards(state)

    def matching(self, state: MakaoState) -> Collection[Card]:
        return self.rules.fitting.matching(state)

    def use(self, card: Card) -> tuple[int, str]:
        power = self.rules.powers.of.get(card)
        if isinstance(power, Attack):
            return power.cards, say("to answer an attack, or to stop a rival who is about to go out")
        uses = {
            DELAY: (1, say("to answer a 4, or to make a rival miss a turn when it matters")),
            CANCEL: (1, say("to cancel a King’s attack of five cards")),
            DEMAND: (3, say("to demand a rank that you hold, when you are close to going out")),
            CALL: (3, say("to call the suit that you need, when you are close to going out")),
        }
        wild = 9 if rank_of(card) == JOKER else 4, say("for a turn when nothing else fits")
        return uses.get(power, wild) if power else (0, "")

    def calls(self, good: Made, bad: Made) -> Iterator[Fact]:
        if good.move == CATCH:
            words = say(
                "a player is on one card without a call. "
                "Catching costs them five, and you still have your turn."
            )
            yield Fact("catches", SILENCE, words)
        elif self._silent(bad.move) and not self._silent(good.move):
            yield Fact(
                "calls", SILENCE, say("going down to one card without calling Makao can cost you five cards.")
            )

    def answers(self, good: Made, bad: Made) -> Iterator[Fact]:
        yield from super().answers(good, bad)
        if good.move.cards and bad.move == WAIT:
            words = say_count(
                "it passes the delay on. Otherwise you miss {count} turn.",
                "it passes the delay on. Otherwise you miss {count} turns.",
                self.state.skips,
            )
            yield Fact("hurries", TAKING, words)

    def finishes(self, good: Made, bad: Made) -> Iterator[Fact]:
        barred = self.rules.playable.barred_finishes
        if barred.issuperset(bad.kept) and not barred.issuperset(good.kept):
            words = say(
                "the other move leaves you only action cards, and nobody may go out on one at this table."
            )
            yield Fact("plain finish", ENDING, words)

    def delays(self, good: Made, bad: Made) -> Iterator[Fact]:
        if good.state.skips and not bad.state.skips and bad.move.cards and not self.threat(bad):
            words = say(
                "the next player must answer with a 4 or miss a turn, where the other move lets them play on."
            )
            yield Fact("delays", HOLDING_FIRE, words)
