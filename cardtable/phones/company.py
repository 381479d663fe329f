"""The `company` and `rules` messages: who is at the table, and what is played there. Neither holds a deal."""

from collections.abc import Collection
from typing import Any, NamedTuple

from cardtable.games.game import Game
from cardtable.games.in_force import house_rules_in_force
from cardtable.host.update import Occupant, Update
from cardtable.language import joined, say, say_count
from cardtable.model.player import Player
from cardtable.model.regulars import REGULARS
from cardtable.model.rules import Rules
from cardtable.phones.offers import Json

FIXED_DEAL = say("This deal was chosen by its number, so whoever knows the number can know the cards.")


class Look(NamedTuple):
    """The table's own cloth and card back."""

    cloth: tuple[int, ...] | str = (36, 44, 60)
    back: str = "crimson"


def standing(seat: Occupant, *, vacant: bool) -> str:
    """A word on a seat, for the table and the phones alike."""
    if seat.stood_in:
        return say("Computer plays")
    if vacant:
        return say("Free seat")
    if seat.player.on_phone:
        return say("Away") if seat.away else say("Joined")
    if regular := REGULARS.get(seat.player.kind):
        return regular.style
    return say("At the screen") if seat.player.at_screen else say("Computer")


def icon_of(player: Player) -> str:
    return "phone" if player.on_phone else "person" if player.at_screen else "computer"


def waiting_for(vacant: int) -> str:
    return say_count("Waiting for {count} more phone", "Waiting for {count} more phones", vacant)


def people(update: Update, vacant: Collection[int]) -> list[Json]:
    return [
        {
            "name": seat.player.name,
            "icon": icon_of(seat.player),
            "status": standing(seat, vacant=number in vacant),
            "missing": seat.away,
        }
        for number, seat in enumerate(update.seats)
    ]


def rematch_line(update: Update, asked: Collection[int]) -> str:
    names = joined([update.names[seat] for seat in sorted(asked)], ", ")
    if not names:
        return ""
    at_screen = any(seat.player.at_screen for seat in update.seats)
    how = say("It is dealt from the screen.") if at_screen else say("It is dealt when everybody has asked.")
    return joined([say("Ready for another game: {names}.", names=names), how])


def rules_message(game: Game, rules: Rules[Any]) -> Json:
    sections = [vars(section) for section in game.rules_page(rules)]
    in_force = house_rules_in_force(game, rules.options)
    if lines := [joined(rule, " · ") for rule in in_force]:
        sections.append(
            {"heading": say("House rules in force"), "text": joined(lines, "\n\n"), "picture": ""}
        )
    return {"type": "rules", "sections": sections}
