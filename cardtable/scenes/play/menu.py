"""The menu at the table, and its two questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardtable.games.catalogue import find_game
from cardtable.host.connection import Screen
from cardtable.host.update import Update
from cardtable.host.wording import is_worth_showing
from cardtable.language import joined, say
from cardtable.model.events import NOBODY
from cardtable.model.help import Help
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.links import PageLink
from cardtable.scenes.stage.routes import Routes
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.widgets import Action


@dataclass(frozen=True)
class Occasion:
    """What a table needs of its mode. Each part needs the match, which a table never holds."""

    about: Callable[[], str]
    cost_of_help: Callable[[], str]
    counts: bool
    restart: Action
    new_deal: Action | None
    show_ending: Callable[[bool], object]
    """Told whether the game has only just ended."""
    extras: Sequence[Answer] = ()
    """More entries for the menu."""


def open_menu(stage: Stage, routes: Routes, screen: Screen, occasion: Occasion, seat: int) -> None:
    """`seat` is the person who has the screen, or `NOBODY`."""
    update = screen.connect(NOBODY).update()

    def after_asking(label: str, question: str, text: str, answer: Answer) -> Answer:
        ask = partial(Dialog, stage, question, text, [answer, CANCEL])
        return Answer(label, lambda: stage.push(ask()), answer.icon, name=answer.name)

    answers = [Answer(say("Back to the game"), icon="play", name="back"), *occasion.extras]
    if screen.allows(Help.RESTART) and not update.result:
        restart = Answer(say("Restart"), occasion.restart, "restart", name="restart")
        again = say("The same cards are dealt again, so the game counts as assisted.")
        text = joined([again, occasion.cost_of_help()])
        answers.append(after_asking(say("Restart this deal"), say("Restart this deal?"), text, restart))
    if occasion.new_deal and not update.result:
        answers.append(Answer(say("New deal (N)"), occasion.new_deal, "cards", name="new deal"))
    if seat in update.playing:
        concede = Answer(say("Concede"), screen.connect(seat).concede, "flag", name="concede")
        answers.append(after_asking(concede.label, say("Concede?"), _cost(update, occasion, seat), concede))
    answers += [
        Answer(say("Settings"), partial(routes.open_page, PageLink.SETTINGS), "settings", name="settings"),
        Answer(say("Keys"), partial(routes.open_page, PageLink.KEYS), "keyboard", name="keys"),
        Answer(say("Lobby"), stage.home, "home", name="lobby"),
    ]
    stage.push(
        Dialog(
            stage,
            find_game(screen.rules.game).title,
            _about(update, occasion, unsaved=stage.unsaved),
            answers,
            stacked=True,
        )
    )


def _cost(update: Update, occasion: Occasion, seat: int) -> str:
    if not occasion.counts:
        return say("This is practice, so it is not counted.")
    still_in = [each for each, place in zip(update.seats, update.view.places, strict=True) if not place]
    others = sum(each.player.is_human and not each.conceded for each in update.seats) > 1
    goes_on = others and sum(not each.conceded for each in still_in) > 2
    loss = say("It counts as a loss for {name}.", name=update.names[seat])
    return joined([loss, say("A computer will finish the hand.") if goes_on else ""])


def _about(update: Update, occasion: Occasion, *, unsaved: bool) -> str:
    deal = say("Deal {deal}", deal=update.deal) if is_worth_showing(update.deal) else say("A secret deal")
    saving = say("This game could not be saved.") if unsaved else say("Your game is saved after every move.")
    return joined([occasion.about(), deal, saving if occasion.counts else ""], "\n")
