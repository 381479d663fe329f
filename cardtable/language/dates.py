"""Dates in words."""

from datetime import date

from cardtable.language import say, term

_MONTHS = (
    *(term("January"), term("February"), term("March"), term("April"), term("May"), term("June")),
    *(term("July"), term("August"), term("September"), term("October"), term("November"), term("December")),
)
WEEKDAYS = (say("Mon"), say("Tue"), say("Wed"), say("Thu"), say("Fri"), say("Sat"), say("Sun"))


def month_of(day: date) -> str:
    return say("{month} {year}", month=_MONTHS[day.month - 1], year=day.year)


def full_date(day: date) -> str:
    return say("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)
