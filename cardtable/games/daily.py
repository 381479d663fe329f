"""The daily deal: what a date deals, who plays against you, and how an attempt at it went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from typing import NamedTuple, Self

from cardtable.games.catalogue import GAMES, find_game
from cardtable.language import say
from cardtable.model.match import Match
from cardtable.model.player import Player
from cardtable.model.regulars import REGULARS
from cardtable.model.result import Outcome
from cardtable.model.round import Round

FIRST_DAY = date(1900, 1, 1)
YOU, OPPONENT = 0, 1
THE_MASTER = Player(REGULARS["vesper"].name, "master", portrait="vesper")
_WEEK = ("pip", "dot", "bruno", "lulu", "otis", "mei", "kazik")
"""The opponents from Monday to Sunday, so that the week grows harder."""


@cache
def _has_daily(game_id: str) -> bool:
    """Hands that everybody knows from the start are the same every day."""
    return not GAMES[game_id].rules(2).hands_dealt_open


def daily_games() -> list[str]:
    return list(filter(_has_daily, GAMES))


def today() -> date:
    """By this computer's calendar. All else is filed under a date, never under a moment."""
    return date.today()


def check_daily(game_id: str) -> None:
    if (game := find_game(game_id)).id not in daily_games():
        raise ValueError(
            say(
                "{game} always starts from the same hands, so it has no daily deal: choose from {games}.",
                game=game.title,
                games=", ".join(daily_games()),
            )
        )


class Daily(NamedTuple):
    game: str
    day: date

    @property
    def deal(self) -> int:
        """The date's digits, such as 20270131."""
        return self.day.year * 10_000 + self.day.month * 100 + self.day.day

    @property
    def opponent(self) -> Player:
        regular = REGULARS[_WEEK[self.day.weekday()]]
        return Player(regular.name, regular.id, self.deal)

    def round(self, player: Player) -> Round:
        """Two seats and the usual rules, whatever was last set up."""
        check_daily(self.game)
        match = Match.dealt(find_game(self.game).rules(2), self.deal)
        return Round(match, (replace(player, seed=self.deal), self.opponent))

    def masters_game(self, moves: Sequence[str] = ()) -> Round:
        """The master in your seat. Raises `IllegalMove` if today's rules do not allow these moves."""
        round_ = self.round(THE_MASTER)
        for move in moves:
            round_.match.play(move)
        return round_


def daily_dealt_as(game_id: str, deal: int) -> Daily | None:
    """The daily deal that has this number, if one has."""
    try:
        day = date(deal // 10_000, deal // 100 % 100, deal % 100)
    except (ValueError, OverflowError):
        return None
    return Daily(game_id, day) if day >= FIRST_DAY and _has_daily(game_id) else None


@dataclass(frozen=True)
class Attempt:
    """A finished game, from your seat."""

    outcome: Outcome
    turns: int
    """Your own moves."""
    cards_left: int
    """What the loser still held."""
    assisted: bool = False
    conceded: bool = False
    session: str = ""
    """The id that a person's replay is filed under."""
    moves: tuple[str, ...] = ()
    """Both seats' moves in the master's game, which is not filed."""

    @classmethod
    def of(cls, round_: Round) -> Self:
        match, outcome = round_.match, round_.outcome(YOU)
        assert outcome, "only a finished game is an attempt"
        state = match.rules.masked(match.public_view())
        filed = round_.players[YOU].is_human
        return cls(
            outcome,
            turns=sum(turn.seat == YOU for turn in match.turns),
            cards_left=state.cards_left(OPPONENT if outcome is Outcome.WON else YOU),
            assisted=round_.assisted,
            conceded=YOU in round_.conceded,
            session=round_.id if filed else "",
            moves=() if filed else tuple(match.moves),
        )


def masters_attempt(daily: Daily) -> Iterator[Attempt | None]:
    """Plays the master against the same opponent. Yields None after each move, and last the attempt."""
    from cardtable.games.bots import Computer

    round_ = daily.masters_game()
    match = round_.match
    while (seat := match.to_act) is not None:
        player = round_.players[seat]
        match.play(Computer(match.game, player.kind, player.seed).choose(match.view(seat)))
        yield None
    yield Attempt.of(round_)


@dataclass(frozen=True)
class MastersAttempt:
    """A request for the thinking process."""

    daily: Daily

    def steps(self) -> Iterator[tuple[Attempt | None, float]]:
        for attempt in masters_attempt(self.daily):
            yield attempt, float(attempt is not None)

    def stopgap(self) -> None:
        """A whole game is too long for the window's own process."""
