"""The portrait that each person chose. It is kept in the settings, under the name of their record."""

from cardtable.storage.people import person_key, record_name
from cardtable.storage.settings import Likeness, Settings


def portrait_for(settings: Settings, name: str) -> str:
    """Empty if they chose none."""
    return next(
        (each.portrait for each in settings.portraits if person_key(each.name) == person_key(name)), ""
    )


def with_portraits(settings: Settings, chosen: dict[str, str]) -> list[Likeness]:
    """The setting after these choices, by name. An empty one takes a portrait away."""
    new = (Likeness(record_name(name), portrait) for name, portrait in chosen.items())
    latest = {person_key(each.name): each for each in (*settings.portraits, *new)}
    return [each for each in latest.values() if each.portrait]


def handed_on(settings: Settings, old: str, new: str) -> list[Likeness]:
    """The setting once `old` goes by the name `new`, which keeps any portrait that it has."""
    return with_portraits(
        settings, {old: "", new: portrait_for(settings, new) or portrait_for(settings, old)}
    )
