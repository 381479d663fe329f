"""The menu at the table, and its two questions."""

from functools import partial

from cardtable.model.session import Session
from cardtable.scenes.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.menus.settings import SettingsPage
from cardtable.scenes.stage import Stage
from cardtable.scenes.table.table import AnyTable
from cardtable.ui.widgets import Action


def open_menu(stage: Stage, session: Session, table: AnyTable, concede: Action | None) -> None:
    """`concede` is None when the person at the screen has no game left to give up."""

    def confirm(title: str, text: str, answer: Answer) -> None:
        stage.push(Dialog(stage, title, text, [answer, CANCEL]))

    restart = Answer("Restart", lambda: stage.routes.sit(session.restarted()), "restart")
    ask_restart = partial(confirm, "Restart this deal?", "The same cards are dealt again.", restart)
    answers = [Answer("Back to the game", icon="play"), Answer("Restart this deal", ask_restart, "restart")]
    if concede:
        others = " A computer will finish the hand." if len(session.humans) > 1 else ""
        text = f"It counts as a loss for {session.names[table.view.seat]}.{others}"
        answers.append(
            Answer("Concede", partial(confirm, "Concede?", text, Answer("Concede", concede, "flag")), "flag")
        )
    answers += [
        Answer("Settings", lambda: stage.push(SettingsPage(stage)), "settings"),
        Answer("Keys", stage.routes.show_keys, "keyboard"),
        Answer("Lobby", stage.home, "home"),
    ]
    text = f"Deal {session.match.deal}\nYour game is saved after every move."
    stage.push(Dialog(stage, table.game.title, text, answers, stacked=True))
