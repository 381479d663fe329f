"""Which moves stand in company, because taking them back would be more than mending a slip."""

from typing import Any

from cardtable.model.events import EVERYONE, Effect, Moved, Turned
from cardtable.model.match import Match, Turn
from cardtable.model.rules import Rules


def forgets_the_call(match: Match, move: str) -> bool:
    """Asked before the move is made. Raises `IllegalMove` if it is no move."""
    rules, read = match.rules, match.rules.read(move)
    called = rules.write(read._replace(announced=True))
    return called != rules.write(read) and match.why_not(called) is None


def revealed_a_card(rules: Rules[Any], turn: Turn) -> bool:
    """Whether it showed its maker something that they could not forget, or acted on what one had shown."""
    sees = (EVERYONE, turn.seat)
    return turn.finishes_a_move or any(
        isinstance(event, Turned)
        or (isinstance(event, Effect) and event.revealing)
        or (isinstance(event, Moved) and event.witness in sees and rules.witness(event.source) not in sees)
        for event in turn.events
    )
