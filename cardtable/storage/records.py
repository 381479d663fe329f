"""The few facts about a finished game that lists and statistics need, without its moves."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Self

from pydantic import AfterValidator, AwareDatetime

from cardtable.games.catalogue import find_game
from cardtable.model.events import Effect, Moved, Noted
from cardtable.model.match import Turn
from cardtable.model.options import OptionValue
from cardtable.model.player import HUMAN, LEVELS
from cardtable.model.result import Outcome
from cardtable.model.session import Session
from cardtable.storage.stored import AnyCase, Count, Kind, Name, SessionId

KINDS = (HUMAN, *LEVELS)
"""Who may sit in a seat, the strongest computer last."""


# Slotted dataclasses, which pydantic checks too: ten thousand models would take several times the memory.
@dataclass(frozen=True, slots=True)
class PlayerRecord:
    name: Name
    kind: Kind
    outcome: Annotated[Outcome, AnyCase]
    tallies: dict[str, Count]

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN


@dataclass(frozen=True, slots=True)
class GameRecord:
    id: SessionId
    game: Annotated[str, AfterValidator(lambda game: find_game(game).id)]
    finished_at: AwareDatetime
    players: tuple[PlayerRecord, ...]
    moves: Count
    assisted: bool
    level: OptionValue | None = None
    """The value of the game's level option, if it has one."""

    @classmethod
    def of(cls, session: Session, finished_at: datetime) -> Self:
        match = session.match
        game = find_game(match.game)
        deeds = Counter(deed for turn in match.turns for deed in _deeds(turn)) if game.tallies else Counter()
        players = []
        for seat, player in enumerate(session.players):
            outcome = session.outcome(seat)
            if outcome is None:
                raise ValueError("The game is not over.")
            tallies = {kind: deeds[seat, kind] for kind in game.tallies}
            players.append(PlayerRecord(player.name, player.kind, outcome, tallies))
        level = match.rules.options[game.level_option] if game.level_option else None
        return cls(
            session.id, game.id, finished_at, tuple(players), len(match.turns), session.assisted, level
        )

    @property
    def opponent(self) -> str:
        """The strongest computer at the table, or `HUMAN` when there was none."""
        return max((player.kind for player in self.players), key=KINDS.index, default=HUMAN)


def _deeds(turn: Turn) -> set[tuple[int, str]]:
    """A set, because one deed, such as a burn, can be both noted and a movement of cards."""
    return {
        (event.seat, event.kind if isinstance(event, Noted | Effect) else event.why)
        for event in turn.events
        if isinstance(event, Noted | Effect | Moved)
    }
