"""What a puzzle asks for, and what its solution teaches."""

from typing import NamedTuple

from cardtable.language import say, say_in
from cardtable.model.result import Outcome
from cardtable.modes.puzzles.shipped import Puzzle


class Theme(NamedTuple):
    name: str
    lesson: str


THEMES = {
    "order": Theme(
        say_in("a theme", "Order"), say("Spend the awkward card first, and keep the one that is sure to go.")
    ),
    "squeeze": Theme(
        say_in("a theme", "Squeeze"), say("Lay what they cannot beat, and you lead to an empty pile.")
    ),
    "split": Theme(
        say_in("a theme", "Split a set"),
        say("Cards of one rank need not go together: keep one to play again."),
    ),
    "together": Theme(
        say_in("a theme", "All at once"), say("Lay the whole set: a card kept back may never get its turn.")
    ),
    "burn": Theme(
        say_in("a theme", "Burn"), say("A burn gives you another move, and anything goes on an empty pile.")
    ),
    "four": Theme(
        say_in("a theme", "Four of a kind"),
        say("The fourth card of a rank burns the pile, whoever laid the rest."),
    ),
    "seven": Theme(say_in("a theme", "The 7"), say("After a 7 their high cards are of no use.")),
    "pick_up": Theme(
        say_in("a theme", "Hold back"), say("Sometimes the way out begins with playing nothing.")
    ),
    "demand": Theme(
        say_in("a theme", "Demand"), say("A Jack's demand binds you too, so ask for what you can finish on.")
    ),
    "call": Theme(
        say_in("a theme", "Call a suit"), say("An Ace lets you name the suit that your next card needs.")
    ),
    "skip": Theme(
        say_in("a theme", "Make them wait"), say("A 4 that cannot be answered gives you two moves in a row.")
    ),
    "attack": Theme(
        say_in("a theme", "Attack"), say("An attack that cannot be answered gives you two moves in a row.")
    ),
    "top_card": Theme(
        say_in("a theme", "The top card"), say("The last card of a set decides which suit comes next.")
    ),
    "double": Theme(say_in("a theme", "Double"), say("The Joker belongs where doubling settles the lane.")),
    "joker_last": Theme(
        say_in("a theme", "Joker last"), say("Keep the Joker until you can see which lane needs it.")
    ),
    "new_lane": Theme(
        say_in("a theme", "A new lane"), say("Threaten one lane more than they have cards to defend.")
    ),
    "commit": Theme(
        say_in("a theme", "Big card first"),
        say("Put one lane out of reach, and keep a small card for the last word."),
    ),
    "small_card": Theme(
        say_in("a theme", "Small card first"),
        say("Make them commit first, and keep your big card for the answer."),
    ),
}

_GOALS = {
    (True, Outcome.WON): say("Go out first"),
    (False, Outcome.WON): say("Force the win"),
    (False, Outcome.DRAWN): say("Hold the draw"),
}


def goal_of(puzzle: Puzzle) -> str:
    return _GOALS[puzzle.race, Outcome(puzzle.goal)]
