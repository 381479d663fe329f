"""A person's rating in each game of skill. It comes from their results, so it follows their record."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from cardtable.games.catalogue import GAMES
from cardtable.model.assets import ASSETS
from cardtable.model.options import find_option
from cardtable.model.result import Outcome
from cardtable.storage.results import GameResult, SeatResult
from cardtable.storage.statistics import Statistics

MEASURED = ASSETS / "club" / "ratings.json"
"""Written by `python -m scripts.training.rate_regulars`."""
LEAD = "lead"
"""Stands among the computers' ratings for what it is worth to lead."""
NEWCOMER = 1300
_DOUBT, _SETTLED, _DOUBT_OF_COMPUTERS = 200, 100, 20
_LUCK = 120
"""With this, a rating 400 higher means odds of about ten to one, as in chess."""
_DRIFT = 5
"""How much a person may have changed since their last game."""
_REMEMBERED = 500
"""Games earlier than so many no longer show in a rating."""
_RANKS = {Outcome.WON: 1, Outcome.DRAWN: 2, Outcome.LOST: 3}


@dataclass(frozen=True)
class Rating:
    value: float = NEWCOMER
    doubt: float = _DOUBT

    def __str__(self) -> str:
        """A question mark stays until enough games have been played."""
        return f"{self.value:.0f}{'?' if self.doubt > _SETTLED else ''}"


def computers_ratings(game: str) -> Mapping[str, int]:
    """By kind of player. Empty for a game of luck, which has no rating."""
    return _measured().get(game, {})


def rating_history(results: Iterable[GameResult]) -> list[Rating]:
    """The rating after each rated game among one person's results in one game, oldest first."""
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(mu=NEWCOMER, sigma=_DOUBT, beta=_LUCK, tau=_DRIFT)
    history, own = [], model.rating()
    for result in list(filter(_is_rated, results))[-_REMEMBERED:]:
        ratings = computers_ratings(result.game)
        leads = [ratings.get(LEAD, 0) * (seat == result.leader) for seat in range(len(result.players))]
        seat = next(seat for seat, player in enumerate(result.players) if player.is_human)
        teams = [
            [
                own
                if each.is_human
                else model.rating(ratings[each.kind] + lead - leads[seat], _DOUBT_OF_COMPUTERS)
            ]
            for each, lead in zip(result.players, leads, strict=True)
        ]
        [own] = model.rate(teams, ranks=[_rank(each) for each in result.players])[seat]
        history.append(Rating(own.mu, own.sigma))
    return history


def ratings_of(statistics: Statistics, name: str) -> dict[str, Rating]:
    """In each game that has rated them."""
    histories = {
        game: rating_history(results) for game in GAMES if (results := statistics.results(name, game))
    }
    return {game: history[-1] for game, history in histories.items() if history}


def change_from(statistics: Statistics, name: str, game: str, round_id: str) -> tuple[Rating, int] | None:
    """The rating after somebody's latest game, and the points that it moved. None if it was not rated."""
    results = statistics.results(name, game)
    if not (results and results[-1].id == round_id and _is_rated(results[-1])):
        return None
    *_, before, after = Rating(), *rating_history(results)
    return after, round(after.value) - round(before.value)


def _is_rated(result: GameResult) -> bool:
    """Alone against computers, without help, and on even terms."""
    game, ratings = GAMES[result.game], computers_ratings(result.game)
    even = not game.level_option or result.level == find_option(game.options, game.level_option).default
    unrated = [each for each in result.players if each.kind not in ratings]
    return even and not result.assisted and len(unrated) == 1 < len(result.players) and unrated[0].is_human


def _rank(seat: SeatResult) -> float:
    return seat.place or _RANKS[seat.outcome]


@cache
def _measured() -> dict[str, dict[str, int]]:
    return dict(json.loads(MEASURED.read_bytes()))
