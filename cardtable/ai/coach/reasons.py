"""Why one move is better than another: the first fact, in the game's order of weight, that separates them.

Both moves are made on the table as the seat knows it, so a fact never rests on a hidden card. The facts here
ask only the rules, and serve any game. A game's subclass adds its own and sets the order.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from cardtable.language import joined, say, say_count, term
from cardtable.model.card import Card, cards_label, is_known, rank_of
from cardtable.model.events import Event, Moved, WentOut, Why
from cardtable.model.move import DRAW, PLAY, Move
from cardtable.model.rules import OVER, Rules, S
from cardtable.model.view import View

R = TypeVar("R", bound=Rules[Any])
NEARLY_OUT = 2
NAMED = 4
"""No more cards than this are named in a row."""


class Habit(NamedTuple):
    """What a player does who keeps overlooking one kind of fact, and what to do instead."""

    id: str
    """Permanent: a player's lapses are stored under it."""
    title: str
    tip: str


SPENDING = Habit(
    "spending",
    say("Spending strong cards too soon"),
    say("When a cheaper card will do, play that one. The strong card gets you out of trouble later."),
)
EASY_ON_THEM = Habit(
    "easy on them",
    say("Making it easy for the next player"),
    say("Before you play, ask what they can answer with, most of all when they are nearly out."),
)
DAWDLING = Habit(
    "dawdling",
    say("Shedding too slowly"),
    say("Look for the play that sheds more cards, or that gives you another turn."),
)
TAKING = Habit(
    "taking",
    say("Taking cards you could avoid"),
    say("Each card you take is one more to get rid of. Have a reason, such as saving a better card."),
)
ENDING = Habit(
    "ending",
    say("Not planning the finish"),
    say("With few cards left, work out the order in which they can all go before you play the first."),
)
STRANDING = Habit(
    "stranding",
    say("Leaving yourself nothing to follow with"),
    say("Leave a card on top that you can follow yourself, and keep cards that fit on many others."),
)


class Fact(NamedTuple):
    id: str
    habit: Habit
    words: str
    """It follows "9♣, not 2♦:", so "it" is the better move."""


@dataclass(frozen=True)
class After(Generic[S]):
    """The table after a move, as far as the seat can know it beforehand."""

    move: Move
    state: S
    events: list[Event]
    kept: list[Card]
    """Those of the cards that it chose from which it still holds."""

    def taken(self, by: Collection[int]) -> int:
        """How many cards these seats are made to take."""
        moved = (event for event in self.events if isinstance(event, Moved) and event.seat in by)
        return sum(len(event.cards) for event in moved if event.why in (Why.DRAW, Why.PENALTY, Why.PICKUP))


Finder = Callable[[After[S], After[S]], Iterator[Fact]]
"""Given the better move and the worse, it yields what is true of the first and not of the second."""


def without(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(others)).elements())


def some_of(cards: Sequence[Card]) -> str:
    return cards_label(cards[:NAMED])


def _face_down(cards: list[Card]) -> None:
    cards[:] = [~0] * len(cards)


class Reasons(Generic[R, S]):
    habits: tuple[Habit, ...] = (SPENDING, EASY_ON_THEM, DAWDLING, TAKING, ENDING, STRANDING)

    def __init__(self, rules: R, view: View) -> None:
        self.rules, self.view, self.seat = rules, view, view.seat
        self.state: S = rules.masked(view)

    def finders(self, good: After[S], bad: After[S]) -> Sequence[Finder[S]]:
        """The weightiest first."""
        return self.goes_out, self.takes, self.blocks, self.again, self.sheds, self.follows, self.narrows

    def name(self, move: Move) -> str:
        """A move as a noun. One that begins with a word is a term, with the form `A` to open a sentence."""
        if move == Move(DRAW):
            return term("drawing|A=Drawing")
        return cards_label(move.cards) if move == Move(PLAY, move.cards) else self.rules.write(move)

    def likeness(self, move: Move) -> object:
        """What moves share that come to the same."""
        return move

    def forced(self, move: Move) -> str:
        """What to say where there is no choice."""
        return say("It is your only move.")

    def held(self, state: S, seat: int) -> list[Card]:
        """The cards that a seat plays from."""
        return state.hands[seat]

    def fitting(self, state: S) -> Collection[Card]:
        """The cards that the seat to act could play, if it held them."""
        trial, found = state.copy(), set()
        for card in set(self.rules.deck):
            trial.hands[state.to_act] = [card]
            found |= {card} if self.rules.plays(trial) else set()
        return found

    def matching(self, state: S) -> Collection[Card]:
        """What fits once any attack is over."""
        return self.fitting(state)

    def after(self, move: Move, state: S | None = None) -> After[S]:
        after, events = (state or self.state).copy(), list[Event]()
        self.rules.apply(after, move, _face_down, events)
        return After(move, after, events, without(self.held(self.state, self.seat), move.cards))

    def facts(self, better: Move, worse: Move) -> Iterator[Fact]:
        good, bad = self.after(better), self.after(worse)
        if not self.is_out(bad):
            for finder in self.finders(good, bad):
                yield from finder(good, bad)

    def contrast(self, better: Move, worse: Move, fact: str) -> str:
        words = {"better": self.name(better), "worse": self.name(worse), "fact": fact}
        if len(better.cards) > 1:  # A form would go to each of the cards.
            return say("{better}, not {worse}: {fact}", **words)
        return say("{better:A}, not {worse}: {fact}", **words)

    def is_out(self, after: After[S]) -> bool:
        return any(isinstance(event, WentOut) and event.seat == self.seat for event in after.events)

    def rival(self, good: After[S], bad: After[S]) -> int | None:
        """Who must answer, if that is the same other seat after both moves."""
        seat = good.state.to_act
        return seat if seat == bad.state.to_act and seat not in (self.seat, OVER) else None

    def pressed(self, good: After[S], bad: After[S]) -> bool:
        rival = self.rival(good, bad)
        return rival is not None and good.state.cards_left(rival) <= NEARLY_OUT

    def warning(self, after: After[S]) -> str:
        """Of whoever must answer, if they are nearly out."""
        left = after.state.cards_left(after.state.to_act)
        words = say_count("They are down to {count} card.", "They are down to {count} cards.", left)
        return words if left <= NEARLY_OUT else ""

    def unseen(self, slots: Iterable[Card]) -> list[Card]:
        """The cards that may fill those of `slots` that are hidden."""
        return [card for slot in set(slots) if not is_known(slot) for card in self.view.memory.pools[~slot]]

    def goes_out(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        if self.is_out(good):
            yield Fact("out", ENDING, say("nothing is left after it, so you are out at once."))

    def takes(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        if good.move.cards and not good.taken([self.seat]) and (count := bad.taken([self.seat])):
            words = say_count(
                "the other move takes {count} card that you must get rid of later, "
                "when you could shed one now.",
                "the other move takes {count} cards that you must get rid of later, "
                "when you could shed one now.",
                count,
            )
            yield Fact("takes", TAKING, words)

    def again(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        one, other = good.state.to_act, bad.state.to_act
        if one == self.seat != other and (sequels := [c for c in good.kept if c in self.fitting(good.state)]):
            words = say(
                "you play again at once and can go on with {cards}; the other move hands over the turn.",
                cards=some_of(sequels),
            )
            yield Fact("again", DAWDLING, words)
        if {one, other}.isdisjoint([self.seat, OVER]):
            more, fewer = self.state.cards_left(one), self.state.cards_left(other)
            if more > fewer:
                words = say(
                    "the turn goes to a player with {more} cards, and not to one who is down to {fewer}.",
                    more=more,
                    fewer=fewer,
                )
                yield Fact("steers", EASY_ON_THEM, words)

    def sheds(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        loses_a_turn = bad.state.to_act == self.seat != good.state.to_act
        if (more := len(good.move.cards)) > (fewer := len(bad.move.cards)) > 0 and not loses_a_turn:
            words = say(
                "it sheds {more} cards in one turn, where the other move sheds only {fewer}.",
                more=more,
                fewer=fewer,
            )
            yield Fact("sheds", DAWDLING, words)

    def sets(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        """For games where cards of one rank are played together."""
        fewer, more = (len(set(map(rank_of, each.kept))) for each in (good, bad))
        if 0 < fewer < more and good.move.cards and bad.move.cards:
            words = say_count(
                "cards of a rank go together, so what you keep can go in {count} play instead of {more}.",
                "cards of a rank go together, so what you keep can go in {count} plays instead of {more}.",
                fewer,
                more=more,
            )
            yield Fact("sets", ENDING, words)

    def hoards(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        """For games where cards of one rank are played together."""
        saved = without(bad.move.cards, good.move.cards)
        is_a_set = len(saved) > len(good.move.cards) > 0 and len(set(map(rank_of, saved))) == 1
        if is_a_set and bad.state.to_act != self.seat:
            words = say(
                "there is no hurry with {cards}: they can all go in one turn later, "
                "so first shed what is slower to go.",
                cards=some_of(saved),
            )
            yield Fact("hoards", ENDING, words)

    def follows(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        more, fewer = (
            [card for card in each.kept if card in self.matching(each.state)] for each in (good, bad)
        )
        if good.move.cards and len(more) > len(fewer) and OVER not in (good.state.to_act, bad.state.to_act):
            stuck = say(
                "you keep {cards} to follow it with next turn. "
                "Nothing you hold would follow the other move, so you might be stuck.",
                cards=some_of(more),
            )
            wider = say(
                "you are less likely to be stuck next turn: "
                "{more} of your cards follow it ({cards}), against {fewer} after the other move.",
                cards=joined([some_of(more), "…" * (len(more) > NAMED)]),
                more=len(more),
                fewer=len(fewer),
            )
            yield Fact("follows", STRANDING, wider if fewer else stuck)

    def answers_to(self, after: After[S], cards: Iterable[Card]) -> list[Card]:
        fitting = self.fitting(after.state)
        return [card for card in cards if card in fitting]

    def blocks(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        if (rival := self.rival(good, bad)) is None:
            return
        held = self.held(good.state, rival)
        if not self.answers_to(good, held) and (answers := self.answers_to(bad, held)):
            cards = some_of(answers)
            sure = say(
                "the next player cannot follow it, but could follow the other move with {cards}.", cards=cards
            )
            likely = say(
                "no card that you know the next player has can follow it, "
                "but {cards} would follow the other move.",
                cards=cards,
            )
            yield (
                Fact("blocks", EASY_ON_THEM, sure)
                if all(map(is_known, held))
                else Fact("known", EASY_ON_THEM, likely)
            )

    def narrows(self, good: After[S], bad: After[S]) -> Iterator[Fact]:
        if (rival := self.rival(good, bad)) is None:
            return
        held = self.held(good.state, rival)
        known = self.answers_to(good, held)
        cards = list(filter(is_known, held)) if known else self.unseen(held)
        fewer, more = len(self.answers_to(good, cards)), len(self.answers_to(bad, cards))
        if more > fewer:
            figures = {"fewer": fewer, "more": more, "total": len(cards)}
            seen = say(
                "it leaves the next player less choice: {fewer} of the {total} cards "
                "you know they have can follow it, against {more} after the other move.",
                **figures,
            )
            hidden = say(
                "it is harder for the next player to follow: "
                "{fewer} of the {total} cards that they may hold would do, "
                "against {more} after the other move.",
                **figures,
            )
            words = joined([seen if known else hidden, self.warning(good)])
            yield Fact("choice" if known else "narrows", EASY_ON_THEM, words)


AnyReasons = Reasons[Any, Any]
