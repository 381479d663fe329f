"""What a live table may hold. Nothing here leads to the match, so a table cannot see what it should not."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from cardtable.host.update import Update
from cardtable.model.card import Card
from cardtable.model.help import Help
from cardtable.model.rules import Rules
from cardtable.model.view import View

if TYPE_CHECKING:
    from cardtable.ai.coach.advice import Advice


class Connection(Protocol):
    """One seat's line to the host, or an onlooker's. The screen and the phones use the same."""

    def update(self) -> Update:
        """The latest. It is the same object until something changes."""

    def play(self, number: int, move: str) -> None:
        """Raises `IllegalMove`, with a sentence, for a stale, out-of-turn or illegal move."""

    def concede(self) -> None: ...


class Screen(Protocol):
    """What the host does for the computer's own screen, beyond any one seat."""

    @property
    def rules(self) -> Rules[Any]: ...

    def allows(self, help_: Help) -> bool: ...

    def connect(self, seat: int) -> Connection:
        """Raises `ValueError` unless `seat` is `NOBODY`, or a person at the screen."""

    def look(self) -> None:
        """A person turns their hand up, so the last move stands."""

    def rest(self, seconds: float) -> None:
        """The table has shown everything, and lain still this much longer. Computers wait for that."""

    def hand_orders(self) -> tuple[Mapping[int, Sequence[Card]], Collection[int]]:
        """How the people at the screen last held their cards, and who had arranged them by hand."""

    def keep_hand_order(self, seat: int, cards: Sequence[Card], arranged: bool) -> None: ...

    def ask_hint(self) -> None: ...

    @property
    def hinting(self) -> bool: ...

    @property
    def hint(self) -> "Advice | None":
        """The hint that was asked for in this position, once it is ready."""

    @property
    def can_undo(self) -> bool: ...

    def undo(self) -> None: ...

    @property
    def skipping(self) -> bool: ...

    def skip(self) -> None:
        """Hurries to the result, once only computers are left."""

    def final_view(self) -> View | None:
        """Every card face up, once the game is over for good."""

    def leave(self) -> None: ...
