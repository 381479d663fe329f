"""House rules saved under a name."""

from functools import partial

from cardtable.games.game import Game
from cardtable.language import say
from cardtable.model.options import Preset
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.settings.names import name_field
from cardtable.scenes.setup.draft import Draft
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.settings import Mix, Settings
from cardtable.ui.boxes import columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import ENTER_KEYS, Key
from cardtable.ui.theme import CONTROL, CORAL, MIST


def mixes_of(settings: Settings, game: Game) -> list[Preset]:
    about = say("A mix that you saved.")
    return [
        Preset(f"mix {mix.name}", mix.name, mix.options, about) for mix in settings.mixes.get(game.id, [])
    ]


def ask_to_delete(stage: Stage, game: Game, mix: Preset) -> None:
    delete = Answer(say("Delete"), partial(_replace, stage, game, mix.label), "close", name="delete")
    text = say("The rules stay as they are now. Only the saved mix goes.")
    stage.push(Dialog(stage, say("Delete “{name}”?", name=mix.label), text, [delete, CANCEL]))


def _replace(stage: Stage, game: Game, name: str, *new: Mix) -> None:
    mixes = stage.preferences.settings.mixes
    others = [mix for mix in mixes.get(game.id, []) if mix.name.casefold() != name.casefold()]
    stage.preferences.change(mixes=mixes | {game.id: [*others, *new]})


class SaveMix(Popover):
    title = say("Save this mix")
    width = 440.0

    def __init__(self, stage: Stage, draft: Draft) -> None:
        super().__init__(stage)
        self._draft, self._typed = draft, ""
        self.layer.focus = "mix name"

    def fill(self, form: Form) -> None:
        name, saved = self._typed.strip(), mixes_of(self.stage.preferences.settings, self._draft.game)
        taken = any(mix.label.casefold() == name.casefold() for mix in saved)
        field, button = columns(form.stack.take(CONTROL), (2, 1))
        rename = partial(setattr, self, "_typed")
        form.add(name_field(self.stage, field, self._typed, say("Its name"), rename, name="mix name"))
        label = say("Replace") if taken else say("Save")
        form.add(Button(button, label, self._save, "check", True, name="save", enabled=bool(name)))
        note = (
            say("You have a mix of that name already.") if taken else say("It will stand beside the presets.")
        )
        form.note(note, colour=CORAL if taken else MIST)

    def key(self, key: Key) -> None:
        if key.code in ENTER_KEYS and self._typed.strip():
            self._save()
        else:
            super().key(key)

    def _save(self) -> None:
        game, rules, name = self._draft.game, self._draft.house_rules, self._typed.strip()
        left_out = {*rules.forced, game.level_option}
        options = {option: value for option, value in rules.options.items() if option not in left_out}
        _replace(self.stage, game, name, Mix(name, options))
        self.back()
