"""Please's tutorial."""

from cardtable.games.guide import Lesson, Step
from cardtable.language import say

_TABLE = {"up0": "AC KC 2D", "down0": "3D 6H JS", "up1": "AD TH 2S", "down1": "4S 7C 9C"}

LESSONS = (
    Lesson(
        say("Equal or higher"),
        _TABLE | {"hand0": "4C 8D JD", "hand1": "9H 5S 6C", "pile": "3H 6S", "stock": "8C QH 5H QD 3S JC"},
        (
            Step(
                say("The aim is to shed every card. Equal or beat the 6♠: tap your 8♦."),
                "play 8D",
                ("play 9H",),
            ),
            Step(say("Cards of one rank go together. Tap one Jack, then the other."), "play JD JC"),
        ),
        say("Aces are high. While the stock lasts, you draw back up to three."),
    ),
    Lesson(
        say("Picking up"),
        _TABLE | {"hand0": "4C 6D 9H", "hand1": "JD QS KH", "pile": "QC QH KD", "stock": "8C JC 5H 8D 3S"},
        (
            Step(
                say("Nothing you hold beats the K♦. Tap the pick-up button, bottom right."),
                "pickup",
                ("play JD",),
            ),
            Step(say("Put those cards to work. Double tap a Queen to play both."), "play QC QH"),
        ),
        say("You pick up only when nothing fits. If you can play, you must."),
    ),
    Lesson(
        say("Under the 7"),
        _TABLE | {"hand0": "7D 4C KS", "hand1": "9H JD QC", "pile": "3H 5S", "stock": "8C JC 5H QD 3S 6D"},
        (Step(say("After a 7, the next card must be 7 or lower. Tap your 7♦."), "play 7D", ("pickup",)),),
        say("Your opponent had only high cards. A 7 itself must fit like any other card."),
    ),
    Lesson(
        say("Magical 2 and 10"),
        _TABLE | {"hand0": "2C 4D TS", "hand1": "KD 5S QC", "pile": "JH AS", "stock": "8C 9S 5H QD 6C 3S 8H"},
        (
            Step(say("A 2 goes on anything and gives you another turn. Tap your 2♣."), "play 2C"),
            Step(say("Now is the moment to lose a low card. Tap your 4♦."), "play 4D", ("play KD",)),
            Step(say("A 10 goes on anything and burns the pile. Tap your 10♠."), "play TS"),
        ),
        say("Four of a rank in a row burn the pile too. After any burn you play again."),
    ),
    Lesson(
        say("Before play"),
        {},
        (Step(say("Choose three upcards. Tap both Aces and the Queen, then Ready."), "up QD AC AD"),),
        say("Every game starts like this. Upcards must get you out, so choose high cards, 2s and 10s."),
        deal=6,
    ),
    Lesson(
        say("Say please"),
        {"hand0": "6C", "up0": "QS", "down0": "2H", "pile": "3C 4H", "burned": "5D 8S JC TD"}
        | {"hand1": "9S AH 5C", "up1": "KD JS", "down1": "4S 7C 9C"},
        (
            Step(say("The stock is gone. Play the last card in your hand."), "play 6C", ("play 9S",)),
            Step(say("Next come your upcards. Tap the Q♠."), "play QS", ("play AH",)),
            Step(say("Downcards come last, and blind. Say please, and tap yours."), "flip 0"),
        ),
        say(
            "You are out! Had it not fitted, you would have taken the pile. The last player with cards loses."
        ),
    ),
)
