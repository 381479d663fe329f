"""Numbers, dates and the names of games and opponents, as the statistics and the replays write them."""

from datetime import date, datetime

from cardtable.games.catalogue import GAMES
from cardtable.language import say, say_in

SHORT_TITLES = {game.id: game.title.partition(",")[0] for game in GAMES.values()}
GAME_CHOICES: list[tuple[str, str]] = [("", say("All games")), *SHORT_TITLES.items()]
LEVEL_NAMES = {"easy": say("Easy"), "normal": say("Normal"), "expert": say("Expert"), "master": say("Master")}

_MONTHS = (
    *(say("Jan"), say("Feb"), say("Mar"), say("Apr"), say_in("month", "May"), say("Jun")),
    *(say("Jul"), say("Aug"), say("Sep"), say("Oct"), say("Nov"), say("Dec")),
)


def whole(number: int) -> str:
    if number < 1000:
        return str(number)
    return say_in(
        "number", "{thousands},{units}", thousands=whole(number // 1000), units=f"{number % 1000:03}"
    )


def to_a_tenth(number: float) -> str:
    units, tenths = divmod(round(number * 10), 10)
    return say_in("number", "{units}.{tenths}", units=whole(units), tenths=tenths)


def percentage(share: float) -> str:
    """Only none reads as 0%, and only all as 100%."""
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def day_and_month(day: date) -> str:
    return say("{day} {month}", day=day.day, month=_MONTHS[day.month - 1])


def moment(when: datetime) -> str:
    when = when.astimezone()
    month = _MONTHS[when.month - 1]
    return say(
        "{day} {month} {year}, {time}", day=when.day, month=month, year=when.year, time=f"{when:%H:%M}"
    )
