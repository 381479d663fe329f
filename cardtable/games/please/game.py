"""Please's entry in the catalogue: Shed with other defaults."""

from dataclasses import replace

from cardtable.games.please.lessons import LESSONS
from cardtable.games.shed.game import SHED
from cardtable.language import say
from cardtable.model.late import Late
from cardtable.model.options import Options, Preset

DEFAULTS: Options = {
    "jokers": False,
    "transparent": "none",
    "seven_wild": False,
    "after_seven": "at_most",
    "two_again": True,
    "swap_upcards": False,
    "free_pickup": False,
}


PLEASE = replace(
    SHED,
    id="please",
    title="Please",
    pitch=say("Choose your three, then pray on a blind last card."),
    emblem="7C 2H TS QD",
    options=tuple(
        replace(option, default=DEFAULTS.get(option.name, option.default)) for option in SHED.options
    ),
    presets=(
        Preset(
            "classic",
            say("Classic"),
            {},
            say("2s play again, 7s send play lower, and you must play if you can."),
        ),
        Preset(
            "glass_threes",
            say("Glass 3s"),
            {"transparent": "3", "free_pickup": True},
            say("3s are transparent, and you may pick up by choice."),
        ),
    ),
    make_traits=Late(f"{__package__}.traits", "PleaseTraits"),
    lessons=LESSONS,
    felt=(124, 34, 52),
    backs={"crimson": "midnight"},
    also_called="",
)
