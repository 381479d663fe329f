"""Makao's tutorial."""

from cardtable.games.guide import Lesson, Step
from cardtable.language import say

_STOCK = {"stock": "3C AC 4D JH 3H 4C TS QH 6H TD 8S QC"}

LESSONS = (
    Lesson(
        say("Suit or rank"),
        _STOCK | {"hand0": "9S 5D 5H 6C 8H", "hand1": "9D 7C 5S TC QD", "pile": "7S"},
        (
            Step(
                say("The first with no cards wins. Match the 7♠ by suit or rank: tap your 9♠."),
                "play 9S",
                ("play 9D",),
            ),
            Step(
                say("Cards of one rank go together. Tap the 5♦, which fits, then the 5♥."),
                "play 5D 5H",
                ("play 5S",),
            ),
            Step(say("You hold no ♠ and no 5. Tap the stock to draw a card."), "draw"),
        ),
        say("Only the first card of a set must fit, and the last ends on top. A draw ends your turn."),
    ),
    Lesson(
        say("Attack and answer"),
        _STOCK | {"hand0": "2S 9C KD 6D 8H", "hand1": "KH 2H 5S TC QD", "pile": "7S"},
        (
            Step(say("A 2 attacks for two cards, and a 3 for three. Tap your 2♠."), "play 2S", ("play 2H",)),
            Step(
                say("They added a 2, making four cards. You have no 2: tap the stock to take them."),
                "draw",
                ("play KH",),
            ),
            Step(say("K♥ and K♠ attack for five. The other Kings cancel that: tap your K♦."), "play KD"),
        ),
        say("Answer an attack with the same rank and the whole total moves on. K♠ strikes backwards."),
    ),
    Lesson(
        say("Miss a turn"),
        _STOCK | {"hand0": "4S 9S 6D 8H 5C", "hand1": "7C 5S TC QD 9H", "pile": "7S"},
        (
            Step(say("A 4 makes the next player miss a turn. Tap your 4♠."), "play 4S", ("wait",)),
            Step(say("It is your turn again. Tap your 9♠."), "play 9S"),
        ),
        say("4s add up like attacks. With no 4 to answer, you wait, using the button bottom right."),
    ),
    Lesson(
        say("Jacks and Aces"),
        _STOCK | {"hand0": "JS 9D AD 6C 8C", "hand1": "7C 5S TC QD 7H", "pile": "7S"},
        (
            Step(say("A Jack demands a rank. Tap your J♠ and pick 9."), "play JS call 9", ("draw",)),
            Step(say("The demand binds you too. Tap your 9♦."), "play 9D", ("play QD",)),
            Step(say("An Ace calls a suit. Tap your A♦ and pick ♣."), "play AD call C", ("play 7C",)),
        ),
        say("Jacks and Aces must fit like any card. Ask for what you hold."),
    ),
    Lesson(
        say("Makao!"),
        _STOCK | {"hand0": "9S 6D", "hand1": "9D 7C 5H", "pile": "8D 7D 7S"},
        (
            Step(
                say("This play leaves you one card. Tap your 9♠, then the Makao! button."),
                "play 9S macao",
                ("play 9D",),
            ),
            Step(say("Tap your last card to win."), "play 6D"),
        ),
        say("You win! Always call Makao on your way down to one card: forgetting costs five."),
    ),
)
