"""Who is at the table, with what the host can do about each guest."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.host.update import Occupant
from cardtable.language import say
from cardtable.model.events import NOBODY
from cardtable.phones.company import icon_of, standing
from cardtable.phones.party import Party
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    CAPTION,
    CLEAR,
    CORAL,
    GAP,
    IVORY,
    MINT,
    MIST,
    OLD_BRASS,
    RAISED,
    SMALL,
    STRONG,
    TIGHT,
)
from cardtable.ui.widgets import Drawing, Widget

_ROW = 44


def guest_list(stage: Stage, party: Party, stack: Stack) -> Iterable[Widget]:
    update = party.host.update(NOBODY)
    for seat, occupant in enumerate(update.seats):
        row, vacant, buttons = stack.take(_ROW, TIGHT), seat in party.vacant, []
        place = row.inflate(-12, -12).move_to(width=_ROW - 12, right=row.right - 6)
        if occupant.player.on_phone and not vacant:
            tip = say("Remove {name}", name=occupant.player.name)
            remove = partial(_remove, stage, party, seat)
            buttons.append(Button(place, "", remove, "close", tip=tip, name=f"remove {seat}"))
        if occupant.away and party.dealt and seat in update.playing:
            label = say("Wait for them") if occupant.stood_in else say("Let a computer play")
            width = Button.width_for(stage.canvas, label, style=CAPTION) - GAP
            place = place.move_to(width=width, right=place.left - TIGHT if buttons else place.right)
            switch = partial(party.host.stand_in, seat, not occupant.stood_in)
            buttons.insert(0, Button(place, label, switch, style=CAPTION, name=f"stand in {seat}"))
        room = (buttons[0].rect.left if buttons else row.right) - row.left
        yield Drawing(row, partial(_draw_row, occupant, vacant, room))
        yield from buttons


def _remove(stage: Stage, party: Party, seat: int) -> None:
    question = say("Remove {name}?", name=party.host.round.names[seat])
    text = say("The code changes, and whoever joins next takes this seat and its cards.")
    remove = Answer(say("Remove"), partial(party.remove, seat), "close", name="remove")
    stage.push(Dialog(stage, question, text, [remove, CANCEL]))


def _draw_row(occupant: Occupant, vacant: bool, room: float, canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, CLEAR if vacant else RAISED, OLD_BRASS if vacant else None)
    ink = MIST if vacant else IVORY
    tone = MIST if vacant or not occupant.player.on_phone else CORAL if occupant.away else MINT
    left, width = rect.left + 44, room - 44 - GAP
    canvas.icon(icon_of(occupant.player), (rect.left + 23, rect.centery), 22, ink)
    canvas.text(occupant.player.name, (left, rect.centery - 9), STRONG, ink, width=width)
    canvas.text(standing(occupant, vacant=vacant), (left, rect.centery + 10), SMALL, tone, width=width)
