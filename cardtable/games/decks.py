"""How many seats one deck serves."""

from cardtable.language import say
from cardtable.model.options import ImpossibleMixError, Options


def check_decks(seats: int, options: Options, most_for_one: int) -> None:
    if seats > most_for_one and options["decks"] == 1:
        reason = say(
            "One deck serves 2 to {most} seats, not {seats}: play with two decks.",
            most=most_for_one,
            seats=seats,
        )
        raise ImpossibleMixError(reason, "decks=2")
