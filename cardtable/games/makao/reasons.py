"""What separates two moves in Makao."""

from collections.abc import Collection, Iterator, Sequence

from cardtable.ai.coach.reasons import (
    ENDING,
    NEARLY_OUT,
    SPENDING,
    TAKING,
    After,
    Fact,
    Finder,
    Habit,
    some_of,
)
from cardtable.games.makao.notation import CATCH, WAIT, top_of
from cardtable.games.makao.powers import CALL, CANCEL, DELAY, DEMAND, Attack
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.matching import DRAW_MOVE
from cardtable.games.matching_reasons import HOLDING_FIRE, MatchingReasons
from cardtable.language import say, say_count, term
from cardtable.model.card import ACE, JOKER, SUIT_NAMES, Card, card_label, cards_label, rank_name, rank_of
from cardtable.model.move import NO_CHOICE, Move

SILENCE = Habit(
    "silence",
    say("Missing the call of Makao"),
    say("Call whenever a play leaves you one card, and catch those who forget. Five cards hang on it."),
)
RUSHING = Habit(
    "rushing",
    say("Racing with a weak hand"),
    say("While nobody is nearly out, a draw can beat a play. Gather sets, 4s and Jacks for the finish."),
)
Made = After[MakaoState]
_NAMES = {
    WAIT: term("waiting|A=Waiting"),
    CATCH: term("catching|A=Catching"),
}


class MakaoReasons(MatchingReasons[MakaoRules, MakaoState]):
    habits = (*MatchingReasons.habits, SILENCE, RUSHING)

    def finders(self, good: Made, bad: Made) -> Sequence[Finder[MakaoState]]:
        if CATCH in (good.move, bad.move):
            return (self.calls,)
        usual = list(super().finders(good, bad))
        usual.insert(usual.index(self.attacks) + 1, self.delays)
        keeping = usual.index(self.keeps)
        usual[keeping : keeping + 1] = self.free_turns, self.keeps, self.gathers
        if self.rules.playable.pairs:
            usual.insert(usual.index(self.follows), self.sets)
        usual.insert(usual.index(self.follows), self.hoards)
        return self.goes_out, self.calls, self.finishes, *usual[1:]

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
            return power.cards, say("to answer an attack, or to stop a rival who is down to one card")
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

    def free_turns(self, good: Made, bad: Made) -> Iterator[Fact]:
        saved, left = (sorted(self.rules.powers.cards(DELAY).intersection(each.kept)) for each in (good, bad))
        plays = len(set(map(rank_of, bad.kept)))
        if self.state.places.count(0) == 2 and len(saved) > len(left) and plays > bad.state.skips > 0:
            words = say(
                "against one rival an unanswered 4 is a free turn, so save {cards} for the finish. "
                "After the other move you would still have {count} ranks to shed.",
                cards=some_of(saved),
                count=plays,
            )
            yield Fact("free turns", SPENDING, words)

    def gathers(self, good: Made, bad: Made) -> Iterator[Fact]:
        hands, ranks = self.state.hands, set(map(rank_of, good.kept))
        fewest = min(len(hand) for seat, hand in enumerate(hands) if hand and seat != self.seat)
        unseen = self.unseen(self.state.stock[-1:])
        useful = sum(card in self.rules.powers.of or rank_of(card) in ranks for card in unseen)
        left = len(set(map(rank_of, bad.kept)))
        no_hurry = fewest > NEARLY_OUT and left > 1
        if good.move == DRAW_MOVE and bad.move.cards and no_hurry and 2 * useful > len(unseen):
            words = say(
                "playing leaves {left} ranks to shed, and no rival is under {fewest} cards. "
                "Gather first: {useful} of the {total} cards you may draw are action cards or add to a set.",
                left=left,
                fewest=fewest,
                useful=useful,
                total=len(unseen),
            )
            yield Fact("gathers", RUSHING, words)
