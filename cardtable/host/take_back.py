"""Whether a move showed its maker something that taking it back could not make them forget."""

from typing import Any

from cardtable.model.events import EVERYONE, Moved, Turned
from cardtable.model.match import Turn
from cardtable.model.rules import Rules


def revealed_a_card(rules: Rules[Any], turn: Turn) -> bool:
    sees = (EVERYONE, turn.seat)
    return any(
        isinstance(event, Turned)
        or (isinstance(event, Moved) and event.witness in sees and rules.witness(event.source) not in sees)
        for event in turn.events
    )
