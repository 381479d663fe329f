"""Card Table: five card games, their opponents and their saves. Importing it opens no window."""

from cardtable.api import from_position, load_match, make_bot, new_match, save_match
from cardtable.model.errors import SaveError
from cardtable.model.match import Match
from cardtable.model.move import IllegalMove
from cardtable.model.result import Result
from cardtable.model.view import View

__version__ = "1.0.0"
__all__ = [
    "IllegalMove",
    "Match",
    "Result",
    "SaveError",
    "View",
    "from_position",
    "load_match",
    "make_bot",
    "new_match",
    "save_match",
]
