"""The tutorial of Win Lane, Win Game."""

from cardtable.games.guide import Lesson, Step
from cardtable.language import say

_FULL_HANDS = {"hand0": "AH 2H 3H 4H 5H XR", "hand1": "AS 2S 3S 4S 5S XB"}

LESSONS = (
    Lesson(
        say("Three lanes"),
        _FULL_HANDS,
        (
            Step(
                say("Have the higher total in two lanes to win. Tap your 3♥, then the Jack's lane."),
                "play 3H lane 0",
                ("play 4S lane 1",),
            ),
            Step(say("Any card goes to any lane. Tap your 5♥, then the King's lane."), "play 5H lane 2"),
        ),
        say("The newest card in a lane lies hidden. You can read yours, but your opponent cannot."),
    ),
    Lesson(
        say("Turning cards up"),
        _FULL_HANDS,
        (
            Step(say("Play your 4♥ to the Jack's lane."), "play 4H lane 0", ("play 5S lane 1",)),
            Step(
                say("What did they hide? Play your A♥ to the Queen's lane to turn it up."), "play AH lane 1"
            ),
        ),
        say("An Ace counts only one, so it makes a cheap scout. Their 5♠ is spent, and you know where."),
    ),
    Lesson(
        say("The Joker doubles"),
        _FULL_HANDS,
        (
            Step(say("Play your 4♥ to the King's lane."), "play 4H lane 2", ("play 5S lane 2",)),
            Step(
                say("Add your Joker to the King's lane: your 4 becomes 8."),
                "play XR lane 2",
                ("play 2S lane 0",),
            ),
            Step(say("Later cards are doubled too. Add your 3♥ there, to make 14."), "play 3H lane 2"),
        ),
        say("A Joker is worth nothing alone, and doubles only your own cards in its lane."),
    ),
    Lesson(
        say("Two lanes win"),
        {"hand0": "2H 3H 4H", "hand1": "2S 4S 5S"},
        (
            Step(
                say("A short game, three cards each. Play your 4♥ to the Jack's lane."),
                "play 4H lane 0",
                ("play 5S lane 1",),
            ),
            Step(
                say("Leave them the Queen's lane. Play your 3♥ to the King's."),
                "play 3H lane 2",
                ("play 4S lane 2",),
            ),
            Step(
                say("They are fighting for the King's lane. Add your 2♥ to it."),
                "play 2H lane 2",
                ("play 2S lane 0",),
            ),
        ),
        say("You win with the weaker hand! Two narrow lanes beat one big one. Without two, it is a draw."),
    ),
)
