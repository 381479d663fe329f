"""What the rounds of a match add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardtable.model.player import Player
from cardtable.model.result import Outcome, Scoring, places_by
from cardtable.model.scoresheet import Finish, Length, RoundResult, Scoresheet


def _points(scoring: Scoring, finish: Finish, played: RoundResult) -> int:
    if scoring is Scoring.PLACES:
        return sum(other.place > finish.place for other in played.finishes)
    return int(finish.outcome is (Outcome.WON if scoring is Scoring.WINS else Outcome.LOST))


@dataclass(frozen=True)
class Score:
    """Everything here is by seat. Somebody who has left finds their score again when they come back."""

    scoresheet: Scoresheet
    scoring: Scoring

    @cached_property
    def rounds(self) -> tuple[tuple[int | None, ...], ...]:
        """Each round's points, with None for somebody who was not there."""
        scored = (
            {finish.entrant: _points(self.scoring, finish, played) for finish in played.finishes}
            for played in self.scoresheet.rounds
        )
        return tuple(tuple(map(points.get, self.scoresheet.seats)) for points in scored)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Whoever joins late starts level with the last of the round before."""
        totals: dict[int, int] = {}
        worst, last = max if self.scoring is Scoring.LOSSES else min, 0
        for played in self.scoresheet.rounds:
            for finish in played.finishes:
                totals[finish.entrant] = totals.get(finish.entrant, last) + _points(
                    self.scoring, finish, played
                )
            last = worst(totals[finish.entrant] for finish in played.finishes)
        return tuple(totals.get(entrant, last) for entrant in self.scoresheet.seats)

    @property
    def places(self) -> tuple[int, ...]:
        sign = 1 if self.scoring is Scoring.LOSSES else -1
        return tuple(places_by([sign * total for total in self.totals]))

    @property
    def last(self) -> list[int]:
        """The seats in last place, unless everybody is level."""
        places = self.places
        return [seat for seat, place in enumerate(places) if place == max(places) > 1]

    @property
    def over(self) -> bool:
        terms = self.scoresheet.terms
        if terms.length is Length.ENDLESS:
            return False
        return (len(self.rounds) if terms.length is Length.ROUNDS else max(self.totals)) >= terms.target

    @property
    def titled(self) -> int | None:
        """The seat that lost the last round, in a game that is about the loser."""
        rounds = self.scoresheet.rounds
        return (
            self.scoresheet.seat_of(rounds[-1].loser) if rounds and self.scoring is Scoring.LOSSES else None
        )


def scoresheet_of_wins(players: Sequence[Player], wins: Sequence[int], scoring: Scoring) -> Scoresheet:
    """Rounds that add up to a score of which only each seat's wins were kept, as the first saves did."""
    scoresheet, seats = Scoresheet().seated(players), len(players)
    by_losses = scoring is Scoring.LOSSES
    # Where only last place loses, all the others win the round.
    played = max(-(-sum(wins) // (seats - 1)), *wins, 0)
    for seat, won in enumerate(wins):
        winners = [(other == seat) != by_losses for other in range(seats)]
        places = places_by([not winner for winner in winners])
        outcomes = [Outcome.WON if winner else Outcome.LOST for winner in winners]
        for _ in range(played - won if by_losses else won):
            scoresheet = scoresheet.after(None, places, outcomes)
    return scoresheet
