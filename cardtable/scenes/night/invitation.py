"""How to join the party, and what to check when nobody arrives."""

import sys
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from cardtable.language import say
from cardtable.phones.door import Door
from cardtable.scenes.night.parts import bold, serif
from cardtable.scenes.night.qr_picture import draw_qr
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack
from cardtable.ui.controls import Button
from cardtable.ui.theme import (
    BODY,
    BRASS,
    BRIGHT_BRASS,
    CONTROL,
    CORAL,
    GAP,
    HEADING,
    IVORY,
    MIST,
    PAD,
    SMALL,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_LOCAL_ONLY = say("This address works only on this computer. Start without --listen to let phones in.")
_SAME_WIFI = say(
    "Put the phones on the same Wi-Fi as this computer. A guest network or a VPN keeps them apart."
)
_MOVED = say("The table has a new address. Scan the code again and join under the same name.")


def _program() -> str:
    """What the firewall calls it."""
    return "Card Table" if getattr(sys, "frozen", False) else "Python"


def before_the_firewall_asks() -> str:
    if sys.platform == "win32":
        return say(
            "Windows may now ask whether to allow {program} on public and private networks. Choose Allow: it "
            "counts a new Wi-Fi as public. After Cancel, phones stay blocked.",
            program=_program(),
        )
    return say(
        "The firewall may now ask whether {program} may accept connections. Choose Allow, or phones "
        "stay blocked.",
        program=_program(),
    )


def after_the_firewall_asked() -> str:
    if sys.platform == "win32":
        return say(
            "In Windows Security, open Firewall & network protection, then Allow an app through firewall. "
            "Tick both Private and Public for {program}: Windows 11 counts a new Wi-Fi as public.",
            program=_program(),
        )
    return say("If this computer has a firewall, allow {program} in its settings.", program=_program())


def invitation(stage: Stage, door: Door, code: str, rect: FRect, *, overdue: bool) -> Iterable[Widget]:
    """`overdue` is for a table that nothing has reached for a while."""
    if not door.url:
        yield from _closed(stage, door, rect)
        return
    scale, stack = rect.width / 260, Stack(rect)
    note = _MOVED if door.moved else _SAME_WIFI if overdue and not door.is_local else ""
    note_height = stage.canvas.text_height(note, rect.width, SMALL) if note else 0
    words = 176 * scale + note_height + 5 * GAP + CONTROL
    side = min(rect.width, rect.height - words)
    stack.take((rect.height - words - side) / 2, 0)
    yield Label(stack.take(44 * scale), say("Scan to join"), serif(28 * scale), IVORY, "center")
    place = stack.take(side)
    yield Drawing(
        FRect(0, 0, side, side).move_to(center=place.center), partial(draw_qr, door.url), name="code"
    )
    yield Label(stack.take(26 * scale, 0), say("or open this and type the code"), SMALL, MIST, "center")
    yield Label(stack.take(32 * scale, 0), f"http://{door.address}", bold(23 * scale), IVORY, "center")
    yield Label(stack.take(74 * scale), " ".join(code), serif(52 * scale), BRIGHT_BRASS, "center")
    yield Label(stack.take(note_height), note, SMALL, CORAL, "center", wrap=True)
    foot = rect.move_to(height=CONTROL).move_to(bottom=rect.bottom)
    yield Button(
        foot, say("Nobody arriving?"), lambda: stage.push(Advice(stage, door)), "info", name="advice"
    )


def _closed(stage: Stage, door: Door, rect: FRect) -> Iterable[Widget]:
    def open_door() -> None:
        stage.preferences.change(firewall_explained=True)
        door.open()

    answers = [Answer(say("Try again") if door.problem else say("Let phones in"), open_door, name="open")]
    if door.port_in_use:
        answers.append(
            Answer(say("Use another port"), partial(door.open, any_port=True), name="another port")
        )
    stack, text = Stack(rect), door.problem or before_the_firewall_asks()
    height = stage.canvas.text_height(text, rect.width)
    stack.take(max(0, rect.height - height - 130 - len(answers) * (CONTROL + GAP)) / 2, 0)
    mark = "warning" if door.problem else "phone"
    yield Drawing(stack.take(64), lambda canvas, place: canvas.icon(mark, place.center, 56, BRASS))
    heading = say("Phones cannot join yet") if door.problem else say("Before the phones join")
    yield Label(stack.take(34), heading, HEADING, align="center")
    yield Label(stack.take(height, PAD), text, BODY, IVORY, "center", wrap=True)
    for answer in answers:
        yield answer.button(stack.take(CONTROL), primary=answer is answers[0])


class Advice(Popover):
    title = say("Nobody arriving?")

    def __init__(self, stage: Stage, door: Door) -> None:
        super().__init__(stage)
        self._door = door

    def fill(self, form: Form) -> None:
        door = self._door
        for check in [_LOCAL_ONLY] if door.is_local else [_SAME_WIFI, after_the_firewall_asked()]:
            form.note(check, BODY, IVORY)
        if door.others:
            form.note(say("Or try another of this computer’s addresses:"), BODY, IVORY)
        for ip, adapter in door.others:
            form.add(Button(form.stack.take(CONTROL), f"{ip} · {adapter}", partial(self._try, ip), name=ip))
        if door.problem:
            form.note(door.problem, BODY, CORAL)

    def _try(self, ip: str) -> None:
        self._door.open(ip)
        if not self._door.problem:
            self.back()
