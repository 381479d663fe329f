"""What each rank of Face Off does."""

from dataclasses import replace

from cardtable.games.powers import Power, PowerSwitch, RankPowers
from cardtable.language import say
from cardtable.model.card import ACE, JACK, KING, QUEEN, RANKS
from cardtable.model.options import Options

PENALTIES = {QUEEN: 2, JACK: 4}
POWERS = {
    JACK: Power("draw_4", say("Draw 4"), "bolt", say("The next player draws four and is skipped")),
    QUEEN: Power("draw_2", say("Draw 2"), "bolt", say("The next player draws two and is skipped")),
    KING: Power("reverse", say("Reverses"), "reverse", say("Reverses the direction of play")),
    ACE: Power("skip", say("Skips"), "skip", say("Skips the next player")),
}
_STACKING = {
    JACK: replace(POWERS[JACK], help=say("The next player draws four, or adds a Jack")),
    QUEEN: replace(POWERS[QUEEN], help=say("The next player draws two, or adds a Queen")),
}


def powers_under(options: Options) -> dict[int, Power]:
    return POWERS | _STACKING if options["stacking"] else POWERS


def rank_powers(options: Options) -> RankPowers:
    powers = powers_under(options)
    return {rank: [PowerSwitch(powers[rank], on=True)] if rank in powers else [] for rank in RANKS}
