"""The rules page of Win Lane, Win Game, for the level and the house rules in force."""

from cardtable.games.guide import Section
from cardtable.games.winlane.rules import HANDS, WinLaneRules
from cardtable.language import joined, say

_USUAL_FIRST_HAND = say("The first seat holds Ace to 5 of ♥ and a Joker.")
_HANDS_IN_WORDS = {
    1: (_USUAL_FIRST_HAND, say("The second seat holds Ace to 5 of ♠ and a Joker.")),
    2: (
        say("The first seat holds a 2, three 3s and a 4, with no Joker."),
        say("The second seat holds Ace to 5 of ♠, with no Joker."),
    ),
    3: (_USUAL_FIRST_HAND, say("The second seat holds 2 to 7 of ♠, with no Joker.")),
}
_LEAD = say("Who leads is chosen when you set up the game, and it is better to play second.")
_JOKER = Section(
    say("The Joker doubles"),
    say(
        "A Joker is worth nothing, but doubles its owner's total in its lane, "
        "whether it comes before or after the other cards. These three make 14."
    ),
    "3H XR 4H",
)


def rules_page(rules: WinLaneRules) -> list[Section]:
    words, hands = _HANDS_IN_WORDS[rules.level], HANDS[rules.level]
    turns = (
        say("Turns are bursts of 2, 3, 2, 2, 2 and 1 cards, played one at a time, each to any lane.")
        if rules.bursts
        else say("Take turns to play one card to any lane.")
    )
    return [
        Section(
            say("Win two lanes"),
            say("A Jack, a Queen and a King mark three lanes. Take two of them and the game is yours."),
            "JC | QD | KC",
        ),
        Section(say("The first hand"), words[0], hands[0]),
        Section(
            say("The second hand"),
            joined([words[1], say("You both know what the other started with.")]),
            hands[1],
        ),
        Section(
            say("Taking turns"),
            joined([turns, say("A lane holds any number of cards."), _LEAD]),
            "2H ?? | ?? | 3S ??",
        ),
        Section(
            say("The newest card hides"),
            say(
                "Your card goes down hidden, and only you can read it. "
                "It turns up when anyone plays the next card to that lane."
            ),
            "?? > 4S ??",
        ),
        Section(
            say("Totals"),
            say(
                "Your total in a lane is the sum of your cards there, and an Ace counts one. Here 6 beats 5."
            ),
            "2H 4H | 2S 3S",
        ),
        *([] if rules.level == 2 else [_JOKER]),
        Section(
            say("The reveal"),
            say(
                "When both hands are empty, every card turns up and the higher total takes each lane. "
                "A tied lane goes to nobody. If nobody has two lanes, the game is a draw."
            ),
            "4H | 4S",
        ),
    ]
