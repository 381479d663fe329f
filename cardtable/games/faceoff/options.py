"""Face Off's house rules and presets."""

from cardtable.language import say, say_in
from cardtable.model.options import Option, Preset

TO_A_FINISH = Preset(
    "to_a_finish",
    say("Play to a finish"),
    {"reshuffle": True},
    say("An empty stock is refilled from the pile, so somebody wins."),
)

OPTIONS = (
    Option("reshuffle", False, TO_A_FINISH.label, TO_A_FINISH.about),
    Option(
        "stacking",
        False,
        say("Stacking"),
        say("Answer a Queen or a Jack with another, and pass the total on."),
    ),
    Option(
        "play_drawn", False, say("Play the drawn card"), say("A drawn card that fits may be played at once.")
    ),
    Option(
        "decks",
        1,
        say("Decks"),
        say("One deck seats up to four players, and two seat eight."),
        ((1, "1"), (2, "2")),
    ),
)

PRESETS = (
    Preset("classic", say("Classic"), {}, say("When the stock runs out, the game is a draw.")),
    TO_A_FINISH,
    Preset(
        "party",
        say_in("a preset", "Party"),
        {"reshuffle": True, "stacking": True, "play_drawn": True},
        say("Queens and Jacks stack, a drawn card may be played, and somebody wins."),
    ),
)
