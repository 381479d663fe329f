"""The house rules in force, in words for a rules page."""

from collections.abc import Iterator

from cardtable.games.game import Game
from cardtable.language import joined, say
from cardtable.model.card import rank_name
from cardtable.model.options import Options


def house_rules_in_force(game: Game, options: Options) -> Iterator[tuple[str, str]]:
    """A heading and a line for each chosen power, each switch that is on and each unusual value."""
    for rank, switches in game.rank_powers(options).items() if game.rank_powers else ():
        powers = [switch.power for switch in switches if switch.on and switch.changes is not None]
        if powers:
            labels = joined((power.label for power in powers), ", ")
            yield (
                say("{rank:A}: {powers}", rank=rank_name(rank), powers=labels),
                joined(power.help for power in powers),
            )
    for option in game.options:
        value = options[option.name]
        if option.pictured or not option.applies(options):
            continue
        if value is True:
            yield option.label, option.help
        elif not option.is_switch and value != option.default:
            yield say("{option}: {value}", option=option.label, value=option.describe(value)), option.help
