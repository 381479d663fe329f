"""Makao's house rules and presets."""

from cardtable.language import say
from cardtable.model.options import Option, Options, Preset

_CARDS = say("The cards")
_PLAYS = say("Playing and drawing")
_ATTACKS = say("Attacks and calls")
_FINISH = say("Going out")

OPTIONS = (
    Option(
        "decks",
        1,
        say("Decks"),
        say("One deck seats up to four players, and two seat eight."),
        ((1, "1"), (2, "2")),
        group=_CARDS,
    ),
    Option(
        "jokers",
        False,
        say("Jokers"),
        say("Two Jokers a deck. Each is played alone, as any card that you name."),
        group=_CARDS,
        pictured=True,
    ),
    Option(
        "wild_queens",
        False,
        say("Wild Queens"),
        say("A Queen fits anything, and anything fits a Queen."),
        group=_CARDS,
        pictured=True,
    ),
    Option(
        "wild_aces",
        False,
        say("Wild Aces"),
        say("An Ace fits anything, but not under an attack, 4s or a demand."),
        group=_CARDS,
        pictured=True,
    ),
    Option(
        "kings_cancel",
        True,
        say("Kings cancel"),
        say("K♦ and K♣ cancel a King's attack. Otherwise they are plain."),
        group=_CARDS,
        pictured=True,
    ),
    Option(
        "plain_start",
        False,
        say("Plain start"),
        say("The cut is repeated until it shows a 5 to 10 or a Queen."),
        group=_CARDS,
    ),
    Option(
        "pairs",
        True,
        say("Pairs"),
        say("Two of a rank may be played together, like three or four."),
        group=_PLAYS,
    ),
    Option(
        "runs",
        False,
        say("Runs"),
        say("Three or more of a suit in a row may be played together. Only the last acts."),
        group=_PLAYS,
    ),
    Option(
        "play_drawn",
        False,
        say("Play the drawn card"),
        say("A drawn card that fits may be played at once."),
        group=_PLAYS,
    ),
    Option(
        "mixed_attacks",
        False,
        say("Mixed attacks"),
        say("A 2, 3, K♥ or K♠ of the top card's suit answers an attack."),
        group=_ATTACKS,
    ),
    Option(
        "first_saves",
        False,
        say("First card saves"),
        say("If the first card that you take for an attack answers it, you may play it."),
        group=_ATTACKS,
    ),
    Option(
        "queen_on_call",
        True,
        say("Queen on a call"),
        say("A wild Queen of any suit answers an Ace's call."),
        group=_ATTACKS,
        needs=(("wild_queens", True),),
    ),
    Option(
        "demand_queens",
        True,
        say("Demand Queens"),
        say("A Jack may demand Queens, unless they are wild."),
        group=_ATTACKS,
        needs=(("wild_queens", False),),
    ),
    Option(
        "catch_macao",
        False,
        say("Catch a missed call"),
        say("A missed Makao costs five cards only if the next player catches it."),
        group=_FINISH,
    ),
    Option(
        "plain_finish",
        False,
        say("Plain finish"),
        say("Nobody may go out on an action card."),
        group=_FINISH,
    ),
    Option(
        "play_on",
        False,
        say("Play on for places"),
        say("The game goes on until one player is left."),
        group=_FINISH,
    ),
)

_POLISH_TABLE: Options = {
    "mixed_attacks": True,
    "wild_queens": True,
    "pairs": False,
    "play_drawn": True,
    "plain_start": True,
    "kings_cancel": False,
    "queen_on_call": False,
    "first_saves": True,
    "play_on": True,
    "catch_macao": True,
}

PRESETS = (
    Preset("classic", say("Classic"), {}, say("The fewest rules. The first player out ends the game.")),
    Preset(
        "polish_table",
        say("Polish table"),
        _POLISH_TABLE,
        say("Wild Queens, the first card saves, catching, and play for places."),
    ),
    Preset(
        "big_table",
        say("Big table"),
        {**_POLISH_TABLE, "decks": 2, "jokers": True, "pairs": True},
        say("The Polish table for up to eight, with two decks, Jokers and pairs."),
    ),
)
