"""The facts and habits that the games of shedding cards share."""

from collections.abc import Callable, Iterator, Sequence

from cardtable.ai.coach.facts import Fact, Habit, Kind
from cardtable.language import say
from cardtable.model.card import Card, is_known
from cardtable.model.view import View

SPENDING = Habit(
    say("Spending strong cards too soon"),
    say("When a cheaper card will do, play that one. The strong card gets you out of trouble later."),
)
EASY_ON_THEM = Habit(
    say("Making it easy for the next player"),
    say("Before you play, ask what they can answer with, most of all when they are nearly out."),
)
DAWDLING = Habit(
    say("Shedding too slowly"),
    say("Look for the play that sheds more cards, or that gives you another turn."),
)
TAKING = Habit(
    say("Taking cards you could avoid"),
    say("Each card you take is one more to get rid of. If you can play, it is usually right to."),
)
ENDING = Habit(
    say("Not planning the finish"),
    say("With few cards left, work out the order in which they can all go before you play the first."),
)

FORCED = Kind("forced")
OUT = Kind("out", ENDING, decisive=True)
PLAIN_FINISH = Kind("plain finish", ENDING)
AGAIN = Kind("again", DAWDLING)
SHEDS = Kind("sheds", DAWDLING)
KEEPS = Kind("keeps", SPENDING)
SKIPS = Kind("skips", EASY_ON_THEM)
REVERSES = Kind("reverses", EASY_ON_THEM)
SHUTS_OUT = Kind("shuts out", EASY_ON_THEM)

GOES_OUT = Fact(OUT, say("Nothing is left after this: you are out."))
KEEPS_A_FINISH = Fact(PLAIN_FINISH, say("Keeps a plain card to go out on."))
NEARLY_OUT = 2
"""Against a player with no more cards than this, what a move denies is told before what it keeps."""


def without(cards: Sequence[Card], played: Sequence[Card]) -> list[Card]:
    kept = list(cards)
    for card in played:
        kept.remove(card)
    return kept


def unseen_in(view: View, slots: Sequence[Card]) -> list[Card]:
    """The cards that may fill those of `slots` that are hidden."""
    return [card for slot in set(slots) if not is_known(slot) for card in view.memory.pools[~slot]]


def shutting_out(unseen: Sequence[Card], fits: Callable[[Card], bool]) -> Iterator[Fact]:
    if count := sum(not fits(card) for card in unseen):
        words = say(
            "Shuts out {count} of the {unseen} cards that the next player might have.",
            count=count,
            unseen=len(unseen),
        )
        all_of_them = say("No card that the next player might have can follow it.")
        yield Fact(SHUTS_OUT, words if count < len(unseen) else all_of_them, amount=count / len(unseen))
