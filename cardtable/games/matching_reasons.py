"""What separates two moves in Makao and Face Off: attacks, the hand that is left, and the suit asked for."""

from collections.abc import Collection, Iterator, Sequence

from cardtable.ai.coach.reasons import (
    EASY_ON_THEM,
    SPENDING,
    STRANDING,
    TAKING,
    After,
    Fact,
    Finder,
    Habit,
    R,
    Reasons,
    some_of,
    without,
)
from cardtable.games.matching import MATCHES, PASS, M
from cardtable.language import joined, say, say_count, term
from cardtable.model.card import SUIT_NAMES, SUITS, Card, card_label, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK
from cardtable.model.events import Declined, Moved, Why
from cardtable.model.move import DRAW, Move

HOLDING_FIRE = Habit(
    "holding fire",
    say("Holding your attacks too long"),
    say("An attack card wins nothing in your hand. Use it before the others get down to their last cards."),
)
_OF_SUIT = [{card for card in STANDARD_DECK if suit_of(card) == suit} for suit in SUITS]


class MatchingReasons(Reasons[R, M]):
    habits = (*Reasons.habits, HOLDING_FIRE)

    def finders(self, good: After[M], bad: After[M]) -> Sequence[Finder[M]]:
        denials = (self.blocks, self.lacked, self.narrows) if self.pressed(good, bad) else ()
        first = (
            self.goes_out,
            self.answers,
            self.takes,
            self.again,
            self.attacks,
            *denials,
            self.sheds,
            self.keeps,
        )
        return (
            *first,
            self.blocks,
            self.lacked,
            self.follows,
            self.suits,
            self.narrows,
            self.reach,
            self.bridges,
        )

    def name(self, move: Move) -> str:
        return term("keeping the card|A=Keeping the card") if move == PASS else super().name(move)

    def forced(self, move: Move) -> str:
        if move != Move(DRAW):
            return super().forced(move)
        if self._owed(self.state):
            return say("You hold no answer to the attack, so you must draw.")
        return say("Nothing you can play fits, so you must draw.")

    def matching(self, state: M) -> Collection[Card]:
        return MATCHES[state.pile[-1]]

    def use(self, card: Card) -> tuple[int, str]:
        """How much a card is worth keeping, and what for. Nothing for a plain card."""
        return 0, ""

    def _owed(self, state: M) -> int:
        """The cards that the seat to act must take, unless it answers."""
        attack = self.rules.effects(state).get("attack")
        return attack if isinstance(attack, int) else 0

    def threat(self, after: After[M]) -> int:
        return self._owed(after.state) + after.taken(set(range(self.rules.seats)) - {self.seat})

    def answers(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        if good.move.cards and not bad.move.cards and (owed := self._owed(self.state)):
            words = say_count(
                "it answers the attack, which could otherwise cost you {count} card.",
                "it answers the attack, which could otherwise cost you {count} cards.",
                owed - bool(self.view.effects.get("drawn")),
            )
            yield Fact("answers", TAKING, words)
        elif good.move.cards and bad.move == PASS:
            words = say("the card that you drew can go at once. Kept, it is one more to get rid of.")
            yield Fact("drawn", TAKING, words)

    def attacks(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        if (more := self.threat(good)) > (fewer := self.threat(bad)):
            alone = say(
                "it attacks: a rival faces {more} more cards, where the other move costs them none.",
                more=more,
            )
            harder = say(
                "it attacks harder: a rival faces {more} more cards, and only {fewer} after the other move.",
                more=more,
                fewer=fewer,
            )
            warning = self.warning(good) if self._owed(good.state) else ""
            yield Fact("attacks", HOLDING_FIRE, joined([harder if fewer else alone, warning]))

    def keeps(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        saved, spent = without(bad.move.cards, good.move.cards), without(good.move.cards, bad.move.cards)
        for card in sorted(saved, key=self.use, reverse=True)[:1]:
            worth, use = self.use(card)
            spare = any(self.use(each)[1] == use for each in bad.kept if rank_of(each) == rank_of(card))
            if not spare and worth > max((self.use(each)[0] for each in spent), default=0):
                words = say(
                    "the other move spends {card}, which is worth keeping {use}.",
                    card=card_label(card),
                    use=use,
                )
                yield Fact("keeps", SPENDING, words)

    def bridges(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        for card in without(bad.move.cards, good.move.cards)[:1]:
            pair, left = ([c for c in each.kept if rank_of(c) == rank_of(card)] for each in (good, bad))
            if (
                len(set(map(suit_of, pair))) > 1 == len(left)
                and good.move.cards
                and rank_of(good.move.cards[0]) not in map(rank_of, good.kept)
            ):
                words = say(
                    "{lone} has no partner, so play it while it fits. {cards} can wait: "
                    "a pair fits on more suits, and then one follows the other.",
                    lone=card_label(good.move.cards[0]),
                    cards=some_of(pair),
                )
                yield Fact("bridges", STRANDING, words)

    def suits(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        more, fewer = ({suit_of(card) for card in each.kept if card in MATCHES} for each in (good, bad))
        if len(more) > len(fewer):
            words = say(
                "the other move leaves you no {suit}, so you could be stuck when that suit comes up.",
                suit=SUIT_NAMES[min(more - fewer)],
            )
            yield Fact("suits", STRANDING, words)

    def reach(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        tops = self.unseen(slot for slots in self.view.memory.slots.values() for slot in slots)
        more, fewer = (
            sum(not MATCHES.get(top, frozenset()).isdisjoint(each.kept) for top in tops)
            for each in (good, bad)
        )
        if more > fewer and good.move.cards:
            words = say(
                "you are less likely to be stuck later: what you keep matches "
                "{more} of the {total} unseen cards by suit or rank, against {fewer}.",
                more=more,
                fewer=fewer,
                total=len(tops),
            )
            yield Fact("reach", STRANDING, words)

    def lacked(self, good: After[M], bad: After[M]) -> Iterator[Fact]:
        """Whether the rival, on its last turn, passed up the very suit that it is now asked for."""
        rival = self.rival(good, bad)
        acts = (
            event
            for event in reversed(self.view.history)
            if (isinstance(event, Declined) or (isinstance(event, Moved) and event.why is Why.PLAY))
            and event.seat == rival
        )
        if good.move.cards and isinstance(last := next(acts, None), Declined):
            asked, other, passed = (
                {suit for suit in SUITS if _OF_SUIT[suit].issubset(cards)}
                for cards in (self.fitting(good.state), self.fitting(bad.state), last.fitting)
            )
            if len(asked) == 1 and asked == passed and other - passed:
                words = say(
                    "it asks for {suit}, on which the next player drew last turn, "
                    "so they may well have none. The other move opens another suit to them.",
                    suit=SUIT_NAMES[min(asked)],
                )
                yield Fact("lacked", EASY_ON_THEM, words)
