"""The table of powers as the set-up screen pictures it, with the options that each tap would change."""

from cardtable.games.powers import Power, PowerSwitch, RankPowers
from cardtable.games.shed.options import OPTIONS
from cardtable.games.shed.powers import Ability, abilities, named_rank
from cardtable.language import say
from cardtable.model.card import JOKER
from cardtable.model.options import Options, find_option

RESETS = Power("resets", say("Resets"), "restart", say("Goes on anything, and the climb starts afresh."))
DEALT = Power("jokers", say("In the deck"), "eye", say("Goes on anything, and is seen through."))
_POWERS = {
    ability: Power(ability, label, icon, about)
    for ability, label, icon, about in (
        (Ability.WILD, say("Magical"), "star", say("Need not beat the pile.")),
        (Ability.TRANSPARENT, say("Transparent"), "eye", say("Goes on anything, and is seen through.")),
        (Ability.BURNS, say("Burns"), "flame", say("Burns the pile, and you play again.")),
        (Ability.AGAIN, say("Extra turn"), "replay", say("Gives you another turn.")),
        (Ability.BELOW, say("Lower"), "lower", say("The next plain card must be lower.")),
        (
            Ability.AT_MOST,
            say("Equal or lower"),
            "at_most",
            say("The next plain card must be equal or lower."),
        ),
        (Ability.BARS_TENS, say("Stops a 10"), "no_ten", say("A 10 may not be played on it.")),
        (
            Ability.BARS_MAGIC,
            say("Bars magic"),
            "bolt",
            say("Only a Joker or a plain card may follow a Joker."),
        ),
        (Ability.SKIPS, say("Skips"), "skip", say("Each one skips a player.")),
        (Ability.REVERSES, say("Reverses"), "reverse", say("Each one turns the direction of play.")),
    )
}
_OF_THE_LOW_RANK = (
    (Ability.BELOW, "after_seven", "below", "normal"),
    (Ability.AT_MOST, "after_seven", "at_most", "normal"),
    (Ability.WILD, "seven_wild", True, False),
    (Ability.BARS_TENS, "ten_on_low", False, True),
)
_OF_ANY_RANK = ((Ability.TRANSPARENT, "transparent"), (Ability.SKIPS, "skip"), (Ability.REVERSES, "reverse"))


def rank_powers(options: Options) -> RankPowers:
    held, jokers = abilities(options), bool(options["jokers"])
    again, bars = Ability.AGAIN in held[2], Ability.BARS_MAGIC in held[JOKER]
    switches: dict[int, list[PowerSwitch]] = {rank: [] for rank in held}
    switches[2] += [
        PowerSwitch(RESETS, True),
        PowerSwitch(_POWERS[Ability.AGAIN], again, {"two_again": not again}),
    ]
    switches[10].append(PowerSwitch(_POWERS[Ability.BURNS], True))
    switches[JOKER] += [
        PowerSwitch(DEALT, jokers, {"jokers": not jokers}),
        PowerSwitch(_POWERS[Ability.BARS_MAGIC], bars, {"jokers": True, "joker_bars": not bars}),
    ]
    for value in find_option(OPTIONS, "low_rank").values:
        for ability, name, given, taken in _OF_THE_LOW_RANK:
            changes: Options = {"low_rank": value, name: given}
            if ability is Ability.BARS_TENS and options["transparent"] == value:
                changes = {**changes, "transparent": "none"}
            if on := changes.items() <= options.items():
                changes = {name: taken}
            switches[named_rank(value)].append(PowerSwitch(_POWERS[ability], on, changes))
    for ability, name in _OF_ANY_RANK:
        for value in find_option(OPTIONS, name).values:
            if rank := named_rank(value):
                dealt = jokers or rank != JOKER
                on = dealt and ability in held[rank]
                changes = {name: "none" if on else value} | ({} if dealt else {"jokers": True})
                switches[rank].append(PowerSwitch(_POWERS[ability], on, changes))
    return switches
