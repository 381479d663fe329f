"""Please's entry in the catalogue: Shed with other defaults."""

from dataclasses import replace

from cardtable.games.please.lessons import LESSONS
from cardtable.games.shed.game import SHED
from cardtable.language import say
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
    pitch="Choose your three, then pray on a blind last card.",
    emblem="7C 2H TS QD",
    options=tuple(replace(option, default=DEFAULTS[option.name]) for option in SHED.options),
    presets=(
        Preset("classic", say("Classic"), {}),
        Preset("glass_threes", say("Glass 3s"), {"transparent": "3", "free_pickup": True}),
    ),
    lessons=LESSONS,
)
