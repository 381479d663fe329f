"""The question before a new game takes the place of a saved one, or of a match's score."""

from collections.abc import Callable
from functools import partial

from cardtable.games.catalogue import find_game
from cardtable.language import joined, say, say_count
from cardtable.model.round import Round
from cardtable.model.scoresheet import Length
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage


def ask_before_replacing(stage: Stage, saved: Round, round_: Round, sit: Callable[[Round], object]) -> None:
    """Sits down to `round_` at once if nothing would be lost."""
    loss = _loss(saved, round_)
    if not loss:
        sit(round_)
        return
    answers = [
        Answer(say("Continue it"), partial(sit, saved), name="continue"),
        Answer(say("Replace it"), partial(sit, round_), name="replace"),
        CANCEL,
    ]
    text = joined([loss, say("Starting another replaces it.")])
    stage.push(Dialog(stage, say("Replace your saved game?"), text, answers))


def _loss(saved: Round, round_: Round) -> str:
    title, scoresheet = find_game(saved.match.game).title, saved.scoresheet_so_far
    rounds, moves = len(scoresheet.rounds), 0 if saved.result else len(saved.match.turns)
    # One casual game is no score worth a question.
    is_match = rounds > (scoresheet.terms.length is Length.ENDLESS)
    if is_match and scoresheet.rounds != round_.scoresheet.rounds:
        return say_count(
            "Your match of {title} is {count} round in.",
            "Your match of {title} is {count} rounds in.",
            rounds,
            title=title,
        )
    if moves:
        return say_count(
            "Your game of {title} is {count} move in.",
            "Your game of {title} is {count} moves in.",
            moves,
            title=title,
        )
    return ""
