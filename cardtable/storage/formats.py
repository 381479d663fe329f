"""Every JSON format, with the steps that bring its older versions up to date.

To change a format, add a step to it. A step takes the file's fields as they were, damaged or not, and changes
them in place. An added option, effect or pile needs no step: a file without it gets the default.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Document = dict[str, Any]


@dataclass(frozen=True)
class Format:
    name: str
    steps: tuple[Callable[[Document], None], ...] = ()
    """The first leads from version 1 to version 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.steps) + 1

    def bring_up_to_date(self, document: Document, version: int) -> None:
        for step in self.steps[version - 1 :]:
            step(document)


def _only_additions(document: Document) -> None:
    """The number still rises, so that an older program leaves the file alone and does not set it aside."""


def _usual_names_become_blank(settings: Document) -> None:
    if isinstance(names := settings.get("names"), list):
        settings["names"] = ["" if name == f"Player {seat}" else name for seat, name in enumerate(names, 1)]


MATCH = Format("cardtable/match", (_only_additions,))
TABLE = Format("cardtable/table", (_only_additions,))
SETTINGS = Format("cardtable/settings", (_usual_names_become_blank,))

# Read by the import alone: the database has taken their place.
RESULT = Format("cardtable/result")
RESET = Format("cardtable/reset")
