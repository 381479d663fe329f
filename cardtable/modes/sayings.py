"""What each regular says, and when. No line tells anything true about a hidden card."""

from enum import Enum, auto

from cardtable.language import say


class Moment(Enum):
    GREETING = auto()
    MUSING = auto()
    """After a move of their own."""
    HURT = auto()
    """They had to take cards."""
    GLOATING = auto()
    """They made somebody else take cards."""
    WON = auto()
    LOST = auto()


SAYINGS: dict[str, dict[Moment, tuple[str, ...]]] = {
    "pip": {
        Moment.GREETING: (say("I’ve been practising!"),),
        Moment.MUSING: (say("Am I allowed to do that?"), say("Watch this!")),
        Moment.HURT: (say("Oh. Are those all for me?"),),
        Moment.GLOATING: (say("Did I do that? Sorry!"),),
        Moment.WON: (say("Wait till I tell Mum!"),),
        Moment.LOST: (say("Nearly had you! One more?"),),
    },
    "dot": {
        Moment.GREETING: (say("Sit down, petal."),),
        Moment.MUSING: (say("Good things keep."), say("Waste not, want not.")),
        Moment.HURT: (say("More for my collection."),),
        Moment.GLOATING: (say("A little bouquet for you."),),
        Moment.WON: (say("A late bloomer, that’s me."),),
        Moment.LOST: (say("Oh, I’ve been pruned."),),
    },
    "bruno": {
        Moment.GREETING: (say("You’re not on the list."),),
        Moment.MUSING: (say("Move along."), say("Coming through.")),
        Moment.HURT: (say("That tickled."),),
        Moment.GLOATING: (say("And stay out."),),
        Moment.WON: (say("Closing time, pal."),),
        Moment.LOST: (say("All right. In you go."),),
    },
    "lulu": {
        Moment.GREETING: (say("Would I lie to you, darling?"),),
        Moment.MUSING: (say("Or is it?"), say("Read my lips, not my cards.")),
        Moment.HURT: (say("All part of the act."),),
        Moment.GLOATING: (say("This one’s for you, darling."),),
        Moment.WON: (say("Thank you, you’re too kind!"),),
        Moment.LOST: (say("I let you win. Or did I?"),),
    },
    "otis": {
        Moment.GREETING: (say("Nice and slow, now."),),
        Moment.MUSING: (say("One beat at a time."), say("No hurry.")),
        Moment.HURT: (say("I’ve carried heavier."),),
        Moment.GLOATING: (say("Nothing personal."),),
        Moment.WON: (say("Steady does it."),),
        Moment.LOST: (say("That was a fine solo."),),
    },
    "mei": {
        Moment.GREETING: (say("What’ll it be?"),),
        Moment.MUSING: (say("Keep them coming."), say("I don’t do small measures.")),
        Moment.HURT: (say("Put it on my tab."),),
        Moment.GLOATING: (say("On the house."),),
        Moment.WON: (say("Here’s your bill."),),
        Moment.LOST: (say("This round’s on me."),),
    },
    "kazik": {
        Moment.GREETING: (say("Quiet, please. I am counting."),),
        Moment.MUSING: (say("Hm. It adds up."), say("I forget nothing.")),
        Moment.HURT: (say("Ouch. A wrong note."),),
        Moment.GLOATING: (say("Just as I calculated."),),
        Moment.WON: (say("Perfectly in tune."),),
        Moment.LOST: (say("I must have miscounted."),),
    },
    "vesper": {
        Moment.GREETING: (say("I have been expecting you."),),
        Moment.MUSING: (say("Do take your time."), say("How interesting.")),
        Moment.HURT: (say("Bold. I shall remember."),),
        Moment.GLOATING: (say("With my compliments."),),
        Moment.WON: (say("The house always wins."),),
        Moment.LOST: (say("My table is yours tonight."),),
    },
}
