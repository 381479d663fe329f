"""The warning before the program closes with something unsaved."""

from cardtable.language import say
from cardtable.scenes.stage.dialog import Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.store import Store


class QuitWarning(Dialog):
    def __init__(self, stage: Stage) -> None:
        text = say("Some of your play or settings could not be saved. If you quit now, that is lost.")
        answers = [Answer(say("Stay"), name="stay"), Answer(say("Quit anyway"), stage.stop, name="quit")]
        super().__init__(stage, say("Quit without saving?"), text, answers)
        self.shown = False

    def update(self, seconds: float) -> bool:
        self.shown = True
        return super().update(seconds)


def quit_or_warn(stage: Stage, store: Store) -> None:
    """Closing the window a second time quits. One close can arrive as two events, before any frame."""
    store.flush()
    warning = stage.scene if isinstance(stage.scene, QuitWarning) else None
    if not store.unsaved or (warning and warning.shown):
        stage.stop()
    elif not warning:
        stage.push(QuitWarning(stage))
