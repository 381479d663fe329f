"""The menu at the table, and its two questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardtable.games.catalogue import find_game
from cardtable.host.connection import Screen
from cardtable.host.update import Update
from cardtable.host.wording import progress
from cardtable.language import joined, say
from cardtable.model.events import NOBODY
from cardtable.scenes.daily.words import full_date
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.widgets import Action


@dataclass(frozen=True)
class Exits:
    """The ways on from a table that need the match, which a table never holds."""

    restart: Action
    results: Callable[[bool], object]
    """Told whether the game has only just ended."""
    extras: Sequence[Answer] = ()
    """More entries for the menu."""


def open_menu(stage: Stage, screen: Screen, exits: Exits, seat: int) -> None:
    """`seat` is the person who has the screen, or `NOBODY`."""
    update = screen.connect(NOBODY).update()

    def after_asking(label: str, question: str, text: str, answer: Answer) -> Answer:
        ask = partial(Dialog, stage, question, text, [answer, CANCEL])
        return Answer(label, lambda: stage.push(ask()), answer.icon, name=answer.name)

    answers = [Answer(say("Back to the game"), icon="play", name="back"), *exits.extras]
    if not (screen.has_phones or update.result):
        restart = Answer(say("Restart"), exits.restart, "restart", name="restart")
        text = say("The same cards are dealt again, so the game counts as assisted.")
        answers.append(after_asking(say("Restart this deal"), say("Restart this deal?"), text, restart))
    if seat in update.playing:
        concede = Answer(say("Concede"), screen.connect(seat).concede, "flag", name="concede")
        answers.append(after_asking(concede.label, say("Concede?"), _cost(update, screen, seat), concede))
    answers += [
        Answer(
            say("Settings"), partial(stage.routes.open_page, PageLink.SETTINGS), "settings", name="settings"
        ),
        Answer(say("Keys"), stage.routes.show_keys, "keyboard", name="keys"),
        Answer(say("Lobby"), stage.home, "home", name="lobby"),
    ]
    stage.push(
        Dialog(stage, find_game(screen.rules.game).title, _about(update, screen), answers, stacked=True)
    )


def _cost(update: Update, screen: Screen, seat: int) -> str:
    if screen.practice:
        return say("This is practice, so it is not counted.")
    still_in = [each for each, place in zip(update.seats, update.view.places, strict=True) if not place]
    others = sum(each.player.is_human and not each.conceded for each in update.seats) > 1
    goes_on = others and sum(not each.conceded for each in still_in) > 2
    loss = say("It counts as a loss for {name}.", name=update.names[seat])
    return joined([loss, say("A computer will finish the hand.") if goes_on else ""])


def _about(update: Update, screen: Screen) -> str:
    deal = (
        say("The deal is secret until the end.")
        if update.deal is None
        else say("Deal {deal}", deal=update.deal)
    )
    if screen.practice:
        return joined([deal, say("Practice is not saved or counted.")], "\n")
    saving = (
        say("This game could not be saved.")
        if screen.unsaved
        else say("Your game is saved after every move.")
    )
    if screen.daily:
        return joined([joined([say("Daily deal"), full_date(screen.daily)], " · "), saving], "\n")
    return joined(
        [progress(update.score, len(update.score.rounds) + (not update.result)), deal, saving], "\n"
    )
