"""Statistics, worked out from the records of finished games rather than kept as counters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardtable.model.options import OptionValue
from cardtable.model.player import HUMAN
from cardtable.model.result import Outcome
from cardtable.storage.records import GameRecord, PlayerRecord

RECENT_GAMES = 20


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    lost: int
    drawn: int
    current_streak: int
    best_streak: int
    """Streaks are wins in a row."""
    total_moves: int
    """The moves of every seat."""
    player_wins: int
    """Games in which some person won."""
    computer_wins: int
    """Games in which a computer won and no person did."""
    assisted: int
    tallies: dict[str, int]
    levels_beaten: frozenset[OptionValue]
    recent: list[Outcome]
    """Oldest first."""

    @property
    def win_rate(self) -> float:
        """From 0 to 1."""
        return self._per_game(self.won)

    @property
    def average_moves(self) -> float:
        return self._per_game(self.total_moves)

    def _per_game(self, total: int) -> float:
        return total / self.played if self.played else 0.0


class Statistics:
    def __init__(self, records: Sequence[GameRecord]) -> None:
        """`records` are oldest first."""
        self._records = records
        names = Counter(seat.name for record in records for seat in record.players if seat.kind == HUMAN)
        self.players = [name for name, _ in names.most_common()]
        """The people who have finished a game, the keenest first."""

    def summary(
        self, game: str | None = None, player: str | None = None, opponent: str | None = None
    ) -> Summary:
        """With no `player`, the people at a table are one side, with the best outcome among them."""
        records: list[GameRecord] = []
        outcomes: list[Outcome] = []
        tallies: Counter[str] = Counter()
        for record in self._records:
            if game not in (None, record.game) or (opponent and opponent != record.opponent):
                continue
            side = [seat for seat in record.players if seat.kind == HUMAN and player in (None, seat.name)]
            if side:
                records.append(record)
                outcomes.append(_best_outcome(side))
            for seat in side:
                for kind, count in seat.tallies.items():
                    tallies[kind] += count
        streaks = [len(list(run)) for outcome, run in groupby(outcomes) if outcome is Outcome.WON]
        winners = [_people_won(record) for record in records]
        return Summary(
            played=len(records),
            won=outcomes.count(Outcome.WON),
            lost=outcomes.count(Outcome.LOST),
            drawn=outcomes.count(Outcome.DRAWN),
            current_streak=streaks[-1] if outcomes[-1:] == [Outcome.WON] else 0,
            best_streak=max(streaks, default=0),
            total_moves=sum(record.moves for record in records),
            player_wins=winners.count(True),
            computer_wins=winners.count(False),
            assisted=sum(record.assisted for record in records),
            tallies=tallies,
            levels_beaten=_levels_beaten(records, player),
            recent=outcomes[-RECENT_GAMES:],
        )


def _best_outcome(side: Sequence[PlayerRecord]) -> Outcome:
    outcomes = [seat.outcome for seat in side]
    if Outcome.WON in outcomes:
        return Outcome.WON
    return Outcome.DRAWN if Outcome.DRAWN in outcomes else Outcome.LOST


def _people_won(record: GameRecord) -> bool | None:
    """True if a person won, False if only computers did, and None in a draw."""
    winners = [seat.kind for seat in record.players if seat.outcome is Outcome.WON]
    return HUMAN in winners if winners else None


def _levels_beaten(records: Iterable[GameRecord], player: str | None) -> frozenset[OptionValue]:
    """A level sets its task for the first seat, so a win from another does not beat it."""
    return frozenset(
        record.level
        for record in records
        if record.level is not None
        and (first := record.players[0]).outcome is Outcome.WON
        and first.is_human
        and player in (None, first.name)
        and record.opponent != HUMAN
    )
