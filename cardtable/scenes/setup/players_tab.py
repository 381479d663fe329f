"""Who sits in each seat, and the few other things that everybody should see before a deal."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from pygame import FRect

from cardtable.language import joined, say, say_count
from cardtable.model.card import Card
from cardtable.model.match import Match
from cardtable.model.options import OptionValue, find_option
from cardtable.model.player import HUMAN, PHONE
from cardtable.model.regulars import REGULARS
from cardtable.model.result import Scoring
from cardtable.model.scoresheet import PAIR, Terms
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.portrait import draw_portrait, portrait_of
from cardtable.scenes.parts.portrait_picker import portrait_button
from cardtable.scenes.settings.names import name_field
from cardtable.scenes.setup.draft import Draft
from cardtable.scenes.setup.levels import add_levels
from cardtable.scenes.setup.preview import LEAST_HEIGHT, draw_preview
from cardtable.scenes.setup.sitters import SitterPicker, caption_of
from cardtable.scenes.setup.tabs import Tab
from cardtable.scenes.stage.scene import Scene
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.pill import Pill
from cardtable.ui.sheet import ASPECT
from cardtable.ui.theme import (
    BRASS,
    CORAL,
    GAP,
    HAIRLINE,
    INK,
    IVORY,
    MIST,
    PAD,
    PANEL,
    SMALL,
    STRONG,
    TIGHT,
    mix,
)
from cardtable.ui.widgets import Drawing, Label, Panel, Widget

ADD = "add seat"
_LINE = 29
_SEAT_HEIGHT = 2 * _LINE + TIGHT + 12
_HOLDING_HEIGHT = 50


class PlayersTab(Tab):
    id, title, icon = "players", say("Players"), "person"

    def __init__(self, scene: Scene, draft: Draft, levels_beaten: Collection[OptionValue]) -> None:
        super().__init__(scene, draft)
        self._levels_beaten = levels_beaten

    def summary(self) -> str:
        return say_count("{count} at the table", "{count} at the table", len(self.draft.kinds))

    def fill(self, form: Form) -> None:
        draft, game = self.draft, self.draft.game
        self._seats(form)
        if game.lead_matters:
            self._holdings(form)
            self._lead(form)
        for seat, (typed, name) in enumerate(zip(draft.typed, draft.names, strict=True), 1):
            if typed.strip() not in ("", name):
                form.note(
                    say("That name is taken, so seat {number} will play as {name}.", number=seat, name=name),
                    colour=CORAL,
                )
        form.note(joined([*self._about_the_company(), *self._about_forced_rules()]))
        for name in game.decisive_preset.changes if game.decisive_preset else ():
            option = find_option(game.options, name)
            detail = joined([option.help, say("Without it, many games are drawn.")])
            with form.featured():
                on = bool(draft.house_rules.options[name])
                form.toggle(option.label, detail, on, partial(self._set, name), name=name)
        if game.level_option:
            option, change = (
                find_option(game.options, game.level_option),
                partial(self._set, game.level_option),
            )
            add_levels(form, game, option, draft.house_rules.options, self._levels_beaten, change)
        elif form.stack.room - GAP >= LEAST_HEIGHT:
            place = form.stack.take(form.stack.room - GAP)
            form.add(Drawing(place, partial(draw_preview, game, draft.kinds, draft.names)))

    def _seats(self, form: Form) -> None:
        draft, seats = self.draft, len(self.draft.kinds)
        has_room = seats < draft.game.seats[-1]
        cells, score = form.grid(seats + has_room, 2, _SEAT_HEIGHT), draft.score
        for seat, name in enumerate(draft.names):
            form.add(*self._seat(cells[seat], seat, name))
            if score:
                form.add(Drawing(cells[seat], partial(_draw_score, score.scoring, score.totals[seat])))
        if has_room:
            place = cells[-1].inflate(0, -2 * PAD) if seats % 2 else cells[-1].move_to(height=_LINE + GAP)
            form.stack.y -= 0 if seats % 2 else cells[-1].height - place.height
            place = place.move_to(width=Button.width_for(form.canvas, say("Add a seat"), "plus"))
            centre = cells[-1].centerx if seats % 2 else form.stack.left + form.stack.width / 2
            form.add(Button(place.move_to(centerx=centre), say("Add a seat"), self._add, "plus", name=ADD))

    def _seat(self, cell: FRect, seat: int, name: str) -> Iterable[Widget]:
        draft, number, inner = self.draft, seat + 1, cell.inflate(-12, -12)
        picture = inner.move_to(width=inner.height)
        upper = FRect(picture.right + GAP, inner.top, inner.right - picture.right - GAP, _LINE)
        lower, removable = upper.move_to(bottom=inner.bottom), len(draft.kinds) > draft.game.seats[0]
        cross = upper.move_to(width=_LINE).move_to(right=upper.right)
        upper.width -= _LINE + TIGHT if removable else 0
        yield Panel(cell, mix(PANEL, IVORY, 0.05), HAIRLINE, shadow=False)
        if draft.kinds[seat] == HUMAN:
            chosen = partial(draft.portrait_chosen, seat)
            yield portrait_button(self.stage, picture, name, chosen, name=f"portrait {number}")
        else:
            yield Drawing(picture, partial(draw_portrait, portrait_of(draft.players[seat])))
        if draft.kinds[seat] in REGULARS:
            yield Label(upper.inflate(-3 * GAP, 0), name, STRONG)
        else:
            rename = partial(draft.rename, seat)
            yield name_field(self.stage, upper, draft.typed[seat], name, rename, name=f"name {number}")
        caption = caption_of(draft.kinds[seat])
        yield _PickerButton(lower, caption, partial(self._pick, seat), style=SMALL, name=f"seat {number}")
        if removable:
            tip = say("Remove seat {number}", number=number)
            yield Button(cross, "", partial(self._remove, seat), "close", tip=tip, name=f"remove {number}")

    def _holdings(self, form: Form) -> None:
        """In a game where the lead matters this much, every deal gives the same hands."""
        match, seats = Match.dealt(self.draft.rules, 0), len(self.draft.kinds)
        for seat, cell in enumerate(form.grid(seats, 2, _HOLDING_HEIGHT)):
            hand = sorted(match.view(seat).hand)
            form.add(Label(cell.move_to(width=_SEAT_HEIGHT + GAP), say("Holds"), SMALL, MIST, "center"))
            form.add(Drawing(cell.move(_SEAT_HEIGHT + GAP, 0), partial(_draw_holding, hand)))

    def _lead(self, form: Form) -> None:
        draft = self.draft
        if draft.first is None:
            return
        detail = say("Playing second is the easier side.")
        form.choice(
            say("Who leads"), detail, list(enumerate(draft.names)), draft.first, draft.set_first, name="first"
        )
        paired = (draft.terms.length, draft.terms.target, draft.terms.lead) == (
            PAIR.length,
            PAIR.target,
            PAIR.lead,
        )
        form.toggle(
            say("A pair of games"),
            say("The lead is swapped for the second."),
            paired,
            self._pair,
            name="pair",
        )

    def _about_the_company(self) -> Iterable[str]:
        kinds = self.draft.kinds
        if self.draft.score:
            yield say("The score is kept through any change of names, seats or rules.")
        elif PHONE in kinds:
            yield say("After Deal, a QR code lets each phone join. They need the same Wi-Fi.")
        elif kinds.count(HUMAN) > 1:
            yield say("Pass and play: a hand turns up only when its owner presses Show.")
        elif HUMAN not in kinds:
            yield say("With only computers at the table, you sit back and watch.")

    def _about_forced_rules(self) -> Iterable[str]:
        for name, value in self.draft.house_rules.forced.items():
            option = find_option(self.draft.game.options, name)
            yield say(
                "{option}: {value}, to seat so many.",
                option=option.label,
                value=option.describe(value),
            )

    def _set(self, option: str, value: OptionValue) -> None:
        self.draft.change_rules({option: value})

    def _pair(self, on: bool) -> None:
        terms = PAIR if on else Terms()
        self.draft.set_terms(length=terms.length, target=terms.target, lead=terms.lead)

    def _pick(self, seat: int) -> None:
        self.stage.push(
            SitterPicker(
                self.stage,
                seat,
                self.draft.kinds,
                partial(self.draft.set_kind, seat),
                self.draft.game.master_note,
            )
        )

    def _add(self) -> None:
        self.draft.add_seat()
        if len(self.draft.kinds) == self.draft.game.seats[-1] and self.stage.using_keys:
            self.layer.focus = f"seat {len(self.draft.kinds)}"

    def _remove(self, seat: int) -> None:
        self.draft.remove_seat(seat)
        if self.stage.using_keys:
            self.layer.focus = ADD


class _PickerButton(Button):
    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.draw_face(canvas)
        canvas.text(
            self.label, (rect.left + 1.5 * GAP, rect.centery), self.style, ink, width=rect.width - 3 * PAD
        )
        x, y = rect.right - PAD, rect.centery
        canvas.curve([(x - 5, y - 2.5), (x, y + 2.5), (x + 5, y - 2.5)], BRASS)


def _draw_score(scoring: Scoring, total: int, canvas: Canvas, cell: FRect) -> None:
    tag = Pill(str(total), "flag" if scoring is Scoring.LOSSES else "trophy", fill=BRASS, ink=INK)
    tag.draw(canvas, (cell.left + cell.height / 2, cell.bottom - 1), "midbottom")


def _draw_holding(hand: Sequence[Card], canvas: Canvas, rect: FRect) -> None:
    width = rect.height * ASPECT
    for number, card in enumerate(hand):
        canvas.card(card, (rect.left + width / 2 + number * (width + TIGHT), rect.centery), rect.height)
