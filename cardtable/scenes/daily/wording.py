"""Attempts at a daily deal, in words."""

from cardtable.games.catalogue import GAMES
from cardtable.games.daily import Attempt, Daily
from cardtable.language import say, say_count, say_in
from cardtable.language.dates import full_date
from cardtable.model.result import Outcome


def short_title(game_id: str) -> str:
    return GAMES[game_id].title.partition(",")[0]


def fate(attempt: Attempt) -> str:
    if attempt.conceded:
        return say_in("an attempt", "Conceded")
    if attempt.outcome is Outcome.WON:
        return say_count("Won in {count} move", "Won in {count} moves", attempt.turns)
    if attempt.outcome is Outcome.LOST:
        return say_count("Lost by {count} card", "Lost by {count} cards", attempt.cards_left)
    return say_in("an attempt", "Drawn")


def detail(attempt: Attempt) -> str:
    """The figure that `fate` leaves out."""
    if attempt.outcome is Outcome.WON:
        return say_count("{count} card ahead", "{count} cards ahead", attempt.cards_left)
    return say_count("after {count} move", "after {count} moves", attempt.turns)


def help_taken(attempt: Attempt) -> str:
    return say("with help") if attempt.assisted else say("without help")


def comparison(yours: Attempt, masters: Attempt) -> str:
    if _merit(yours) > _merit(masters):
        return say("You did better than the master with the same cards.")
    if _merit(yours) == _merit(masters):
        return say("You did just as well as the master with the same cards.")
    return say("The master did better with the same cards.")


def _merit(attempt: Attempt) -> tuple[int, int]:
    if attempt.outcome is Outcome.WON:
        return 3, -attempt.turns
    return (2, 0) if attempt.outcome is Outcome.DRAWN else (int(not attempt.conceded), -attempt.cards_left)


def line_to_share(daily: Daily, attempt: Attempt) -> str:
    """It names no card, and does not say how the master did."""
    return say(
        "Card Table · {game} · {date} · {fate}, {help}",
        game=short_title(daily.game),
        date=full_date(daily.day),
        fate=fate(attempt),
        help=help_taken(attempt),
    )
