"""The house rules: presets and saved mixes, the picture of the ranks, then the other switches in groups."""

from collections.abc import Sequence
from functools import partial

from cardtable.language import joined, say
from cardtable.model.options import Option, OptionValue, Preset
from cardtable.scenes.parts.form import Form
from cardtable.scenes.setup.mixes import SaveMix, ask_to_delete, mixes_of
from cardtable.scenes.setup.ranks import add_ranks
from cardtable.scenes.setup.tabs import Tab
from cardtable.ui.controls import Button
from cardtable.ui.theme import BODY, CONTROL, GAP, IVORY, PAD, SMALL, TIGHT
from cardtable.ui.widgets import Action, Label

_CHIP_HEIGHT = CONTROL - TIGHT
_OWN_MIX = say("Your own mix")


class RulesTab(Tab):
    id, title, icon = "house rules", say("House rules"), "rules"

    def summary(self) -> str:
        chosen = self._chosen()
        return chosen.label if chosen else _OWN_MIX

    def fill(self, form: Form) -> None:
        game = self.draft.game
        self._presets(form)
        if game.rank_powers:
            add_ranks(form, self.stage, self.draft, game.rank_powers)
        switches = [each for each in game.options if not each.pictured and each.name != game.level_option]
        for group in dict.fromkeys(option.group for option in switches):
            form.heading(group or say("Switches"), "settings")
            for option in switches:
                if option.group == group:
                    self._switch(form, option)

    def _mixes(self) -> Sequence[Preset]:
        return mixes_of(self.stage.preferences.settings, self.draft.game)

    def _chosen(self) -> Preset | None:
        """A mix comes first, since one may be a preset under the group's own name for it."""
        offered = (*self._mixes(), *self.draft.game.presets)
        return next((preset for preset in offered if self.draft.house_rules.matches(preset.changes)), None)

    def _presets(self, form: Form) -> None:
        draft, canvas, chosen, mixes = self.draft, form.canvas, self._chosen(), self._mixes()
        offered = [*draft.game.presets, *mixes]
        icons = ["star" if each in mixes else "" for each in offered]
        widths = [
            Button.width_for(canvas, each.label, icon) - TIGHT
            for each, icon in zip(offered, icons, strict=True)
        ]
        for cell, preset, icon in zip(form.flow(widths, _CHIP_HEIGHT), offered, icons, strict=True):
            choose = partial(draft.start_from, preset.changes)
            form.add(Button(cell, preset.label, choose, icon, preset == chosen, name=f"preset {preset.id}"))
        offer: tuple[str, str, str, Action] | None = None
        if chosen in mixes and chosen:
            offer = (
                "delete mix",
                say("Delete"),
                "close",
                partial(ask_to_delete, self.stage, draft.game, chosen),
            )
        elif not chosen and not draft.house_rules.problem:
            offer = (
                "save mix",
                say("Save this mix"),
                "star",
                lambda: self.stage.push(SaveMix(self.stage, draft)),
            )
        # As tall as the longest, so that nothing moves under the pointer when the preset changes.
        width = form.stack.width - Button.width_for(canvas, say("Save this mix"), "star", SMALL) - PAD
        tallest = max(canvas.text_height(each.about, form.stack.width) for each in offered)
        row = form.stack.take(max(tallest, _CHIP_HEIGHT - TIGHT), 0)
        about, room = chosen.about if chosen else say("Your own mix."), width if offer else row.width
        words = row.move_to(size=(room, canvas.text_height(about, room))).move_to(centery=row.centery)
        form.add(Label(words, about, BODY, IVORY, wrap=True))
        if offer:
            name, label, icon, action = offer
            place = row.move_to(size=(Button.width_for(canvas, label, icon, SMALL), _CHIP_HEIGHT - TIGHT))
            form.add(
                Button(place.move_to(midright=row.midright), label, action, icon, style=SMALL, name=name)
            )
        form.stack.y -= GAP

    def _switch(self, form: Form, option: Option) -> None:
        rules = self.draft.house_rules
        value, change = rules.options[option.name], partial(self._set, option)
        if option.name in rules.forced:
            detail = joined([option.help, say("With so many seats there is no choice.")])
            form.choice(
                option.label,
                detail,
                [(value, option.describe(value))],
                value,
                lambda _: None,
                name=option.name,
            )
        elif option.is_switch:
            moot = (
                "" if option.applies(rules.options) else say("It does nothing under the other rules chosen.")
            )
            form.toggle(option.label, joined([option.help, moot]), bool(value), change, name=option.name)
        else:
            form.choice(option.label, option.help, option.choices, value, change, name=option.name)

    def _set(self, option: Option, value: OptionValue) -> None:
        self.draft.change_rules({option.name: value})
