"""Card Table: five card games, their opponents and their saves. Importing it opens no window."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.api import advise, from_position, load_match, make_bot, new_match, save_match
    from cardtable.model.errors import SaveError
    from cardtable.model.match import Match
    from cardtable.model.move import IllegalMove
    from cardtable.model.result import Result
    from cardtable.model.view import View

__version__ = "2.0.0"
__all__ = [
    "IllegalMove",
    "Match",
    "Result",
    "SaveError",
    "View",
    "advise",
    "from_position",
    "load_match",
    "make_bot",
    "new_match",
    "save_match",
]
_IN_THE_MODEL = {
    "IllegalMove": "move",
    "Match": "match",
    "Result": "result",
    "SaveError": "errors",
    "View": "view",
}


def __getattr__(name: str) -> object:
    """The interface loads on first use, so that the program can start, and report a failure, without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = f"model.{_IN_THE_MODEL[name]}" if name in _IN_THE_MODEL else "api"
    return getattr(import_module(f"{__name__}.{module}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
