"""Face Off's tutorial."""

from cardtable.games.guide import Lesson, Step
from cardtable.language import say

_STOCK = {"stock": "3C AC 4D JH 3H 4C TS QH 6H TD 8S 2C"}

LESSONS = (
    Lesson(
        say("Suit or rank"),
        _STOCK | {"hand0": "9S 5C 6C 8H 2H", "hand1": "5S 3D 5D TC 7D", "pile": "7S"},
        (
            Step(
                say("The first with no cards wins. Match the 7♠ by suit: tap your 9♠."),
                "play 9S",
                ("play 5S",),
            ),
            Step(say("The same rank fits too, and changes the suit. Tap your 5♣."), "play 5C", ("play 5D",)),
            Step(say("You hold no ♦ and no 5. Tap the stock to draw a card."), "draw"),
        ),
        say("You draw only when nothing fits, and it ends your turn."),
    ),
    Lesson(
        say("Queens and Jacks"),
        _STOCK | {"hand0": "QS JS 6C 8H 2H", "hand1": "QD 3D 5D TC 7D", "pile": "7S"},
        (
            Step(say("A Queen makes the next player draw two and miss a turn. Tap your Q♠."), "play QS"),
            Step(say("Your turn again. A Jack makes it four: tap your J♠."), "play JS"),
        ),
        say("Nothing stacks: the victim cannot answer, even with the same card."),
    ),
    Lesson(
        say("Aces and Kings"),
        _STOCK
        | {"hand0": "AS KD 6C 8H", "hand1": "3D 5H TC 7C", "hand2": "AD 9D 4H 2S", "pile": "7S"}
        | {"hand3": "5S 6D 9C 7H"},
        (
            Step(say("An Ace skips the next player. Tap your A♠."), "play AS", ("play AD",)),
            Step(
                say("Another Ace, another skip! A King reverses play: tap your K♦."), "play KD", ("play 6D",)
            ),
        ),
        say("Play now runs the other way round, until the next King."),
        seats=4,
    ),
    Lesson(
        say("The last card"),
        _STOCK | {"hand0": "AH 8H", "hand1": "5D", "pile": "9S 5S 5H"},
        (
            Step(say("Your opponent has one card left. Tap your A♥ to keep the turn."), "play AH"),
            Step(say("Tap your last card to win."), "play 8H"),
        ),
        say(
            "You win! If the stock runs out first, the game is a draw, unless you choose “Play to a finish”."
        ),
    ),
)
