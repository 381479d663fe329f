"""How a game ended and how the match stands, in words for the screen and for phones."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.host.update import Update
from cardtable.language import say, say_count
from cardtable.model.result import Outcome, Scoring
from cardtable.model.score import Score
from cardtable.model.scoresheet import Length

USUAL_TITLE = say("Dunce")
_LONGEST_SHOWN_DEAL = 20
"""In digits. Nobody would copy down one of the long numbers that keep a deal secret."""


def is_worth_showing(deal: int | None) -> bool:
    return deal is not None and len(str(deal)) <= _LONGEST_SHOWN_DEAL


def score_heading(score: Score) -> str:
    return say("Wins") if _counted(score).scoring is Scoring.WINS else say("Points")


def total(score: Score, seat: int) -> str:
    """As it is shown, where the greater number is always ahead."""
    score = _counted(score)
    return _signed(score, score.totals[seat])


def round_points(score: Score, seat: int) -> list[str | None]:
    """What each round added to `total`, with None for a round that the seat missed."""
    score = _counted(score)
    return [None if each[seat] is None else _signed(score, each[seat] or 0) for each in score.rounds]


def _counted(score: Score) -> Score:
    """Between two, a loss for one is a win for the other."""
    is_duel = score.scoring is Scoring.LOSSES and len(score.scoresheet.entrants) == 2
    return replace(score, scoring=Scoring.WINS) if is_duel else score


def _signed(score: Score, points: int) -> str:
    return f"−{points}" if points and score.scoring is Scoring.LOSSES else str(points)


def losers_title(score: Score) -> str:
    return score.scoresheet.terms.title or USUAL_TITLE


def headline(update: Update, you: int | None = None) -> str:
    """Of a finished game. `you` is the seat of the only person who will read it, if there is just one."""
    assert update.result, "only a finished game has a headline"
    winner, names = update.result.winner, update.names
    outcomes = [seat.outcome for seat in update.seats]
    places = update.result.places
    # Where places score, somebody in the middle has gained by the game.
    scored = update.score.scoring is Scoring.PLACES and you is not None and places[you] < max(places)
    if you is not None and outcomes[you] is Outcome.LOST and not scored:
        return say("You lose")
    if you is not None and outcomes[you] is Outcome.WON:
        return say("You win!") if you == winner else say("You escape!")
    if update.score.scoring is Scoring.LOSSES and len(names) > 2 and outcomes.count(Outcome.LOST) == 1:
        return say("{name} loses", name=names[outcomes.index(Outcome.LOST)])
    if winner is not None:
        return say("{name} wins", name=names[winner])
    return say("A draw") if update.view.result else say("Game over")


def progress(score: Score, number: int) -> str:
    """Which round this is, and of what."""
    terms = score.scoresheet.terms
    if terms.length is Length.ENDLESS:
        return say("Round {number}", number=number)
    if terms.length is Length.ROUNDS:
        return say("Round {number} of {rounds}", number=number, rounds=terms.target)
    if _counted(score).scoring is Scoring.LOSSES:
        return say_count(
            "Round {number}, playing to {count} loss",
            "Round {number}, playing to {count} losses",
            terms.target,
            number=number,
        )
    return say("Round {number}, first to {target}", number=number, target=terms.target)


def verdict(score: Score, names: Sequence[str]) -> str:
    """Of a finished match."""
    best = [name for name, place in zip(names, score.places, strict=True) if place == 1]
    if len(best) == len(names):
        return say("The match is drawn")
    if len(best) == 1:
        return say("{name} wins the match", name=best[0])
    if score.scoring is Scoring.LOSSES and len(score.last) == 1:
        return say("{name} loses the match", name=names[score.last[0]])
    if len(best) == 2:
        return say("{name} and {other} share the win", name=best[0], other=best[1])
    return say("The win is shared")
