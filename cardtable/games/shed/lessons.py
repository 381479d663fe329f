"""Shed's tutorial."""

from cardtable.games.guide import Lesson, Step
from cardtable.language import say

LESSONS = (
    Lesson(
        say("Equal or higher"),
        {"hand0": "4C 9D KS", "hand1": "JH AH 6C", "pile": "3H 6S", "stock": "8C JC 5H QD 3S 6D"},
        (
            Step(
                say("The aim is to shed every card. Equal or beat the 6♠: tap your 9♦."),
                "play 9D",
                ("play JH",),
            ),
            Step(say("Now the J♥ is the card to beat. Tap your K♠."), "play KS", ("play AH",)),
            Step(say("Nothing you hold beats the A♥. Tap Pick up, bottom right."), "pickup"),
        ),
        say(
            "The pile climbs, and Aces are high. While the stock lasts, each play draws you back up to three."
        ),
    ),
    Lesson(
        say("Several at once"),
        {"hand0": "5C 5D QH", "hand1": "QC 3C 4D", "pile": "3S 4H", "stock": "8C 9H 6D JC 7H KH QD QS"},
        (
            Step(
                say("Cards of one rank go together. Tap one 5, then the other."), "play 5C 5D", ("play QC",)
            ),
            Step(say("You drew two more Queens. Double tap one to play all three."), "play QH QS QD"),
        ),
        say("Four of a rank in a row burn the pile, whoever laid them, and you play again."),
    ),
    Lesson(
        say("Magical 2, 7 and 10"),
        {"hand0": "2C 7D TS", "hand1": "KD 5S QC", "pile": "JH AS", "stock": "8C 9S 5H QD 6C 3S 4D"},
        (
            Step(
                say("Magical cards need not beat the pile. A 2 starts it afresh: tap yours."),
                "play 2C",
                ("play KD",),
            ),
            Step(
                say("A 7 is magical too, and the next card must be below 7. Tap your 7♦."),
                "play 7D",
                ("play 5S",),
            ),
            Step(say("A 10 burns the whole pile and gives you another turn. Tap your 10♠."), "play TS"),
        ),
        say("Magical cards get you out of trouble, so keep them until you need them."),
    ),
    Lesson(
        say("Seen through"),
        {"hand0": "8D XR 4C", "hand1": "KH TC 5S", "pile": "9H QS", "stock": "8C JC 5H QD 3S 6D"},
        (
            Step(
                say("An 8 is transparent: the Q♠ stays the card to beat. Tap your 8♦."),
                "play 8D",
                ("play KH",),
            ),
            Step(
                say("A Joker is transparent too, and bars 2s, 7s, 8s and 10s. Tap yours."),
                "play XR",
                ("pickup",),
            ),
        ),
        say("Your opponent held a 10 and could not use it. A Joker stops every other magical card."),
    ),
    Lesson(
        say("Before play"),
        {},
        (Step(say("You may swap upcards. Tap your 2♥, then the 4♦ above it, then Ready."), "up 2H 9H JD"),),
        say("Every game starts like this. Upcards must get you out, so lay high and magical cards there."),
        deal=5,
    ),
    Lesson(
        say("Going out"),
        {"hand0": "6C", "up0": "KD", "down0": "AH", "pile": "3C 4H", "burned": "5D 8S JC TD"}
        | {"hand1": "9S KH 5C", "up1": "QD JS", "down1": "4S 7C 9C"},
        (
            Step(say("The stock is gone. Play the last card in your hand."), "play 6C", ("play 9S",)),
            Step(say("With an empty hand you play your upcards. Tap the K♦."), "play KD", ("play KH",)),
            Step(say("Downcards come last, and blind. Tap yours and hope."), "flip 0"),
        ),
        say(
            "You are out! Had it not fitted, you would have taken the pile. The last player with cards loses."
        ),
    ),
)
