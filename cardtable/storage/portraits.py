"""The portrait that each person chose. It is kept in the settings, under the name of their record."""

from cardtable.storage.people import record_name
from cardtable.storage.settings import Likeness, Settings


def portrait_for(settings: Settings, name: str) -> str:
    """Empty if they chose none."""
    return next((each.portrait for each in settings.portraits if each.name == record_name(name)), "")


def with_portraits(settings: Settings, chosen: dict[str, str]) -> list[Likeness]:
    """The setting after these choices, by name. An empty one takes a portrait away."""
    portraits = {each.name: each.portrait for each in settings.portraits}
    portraits |= {record_name(name): portrait for name, portrait in chosen.items()}
    return [Likeness(name, portrait) for name, portrait in portraits.items() if portrait]


def handed_on(settings: Settings, old: str, new: str) -> list[Likeness]:
    """The setting once `old` goes by the name `new`, which keeps any portrait that it has."""
    return with_portraits(
        settings, {old: "", new: portrait_for(settings, new) or portrait_for(settings, old)}
    )
