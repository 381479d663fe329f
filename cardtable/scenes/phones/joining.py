"""How to join the table, who has, and what to check when nobody arrives."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from cardtable.host.host import Host
from cardtable.language import say
from cardtable.model.events import NOBODY
from cardtable.phones.company import FIXED_DEAL, waiting_for
from cardtable.phones.door import Door
from cardtable.phones.party import Party
from cardtable.scenes.parts.felts import cloth_for
from cardtable.scenes.phones.guest_list import guest_list
from cardtable.scenes.phones.qr_picture import draw_qr
from cardtable.scenes.stage.dialog import Answer
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import Stack, columns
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
    MARQUEE,
    MIST,
    PAD,
    SMALL,
    TIGHT,
    WIDE,
    Colour,
    Style,
)
from cardtable.ui.widgets import Drawing, Label, Widget

_UNDER_QR = 172
_WIDEST_NOTICE = 520
_SECONDS_TO_ADVICE = 25.0
_FIREWALL = say(
    "To let phones in, Card Table listens on this network. The firewall may now ask about that: choose "
    "Allow, on Windows with private networks ticked. If you cancel, phones stay blocked until you allow "
    "Card Table in the firewall’s settings."
)
_ADVICE = (
    say("Put the phones on the same Wi-Fi as this computer. A guest network or a VPN keeps them apart."),
    say("If the firewall asked and was refused, allow Card Table in its settings."),
)
_LOCAL_ONLY = say("This address works only on this computer. Start without --listen to let phones in.")


class JoiningPage(Page):
    widest = 900.0

    def __init__(
        self, stage: Stage, party: Party, door: Door, give_up: Callable[[Host], None] | None = None
    ) -> None:
        """`give_up` is given before the game, when leaving this page is leaving the table."""
        super().__init__(stage)
        self.party, self.door, self._host, self._give_up = party, door, party.host, give_up
        self.title = say("Join {title}", title=party.host.game.title)
        self.cloth = cloth_for(party.host.game, party.host.round.match.rules.options)
        self._shown = party.host.update(NOBODY)
        self._waited = 0.0
        self._advising = False

    def leave(self) -> None:
        if self._give_up:
            self._give_up(self._host)

    def update(self, seconds: float) -> bool:
        before = self._waited
        self._waited += seconds if self.door.url and not self.party.server.visited else 0
        overdue = before < _SECONDS_TO_ADVICE <= self._waited
        if not overdue and self._shown is self._host.update(NOBODY):
            return False
        self._shown = self._host.update(NOBODY)
        self._advising |= overdue
        self.refresh()
        return True

    def content(self, stack: Stack) -> Iterable[Widget]:
        if not self.door.url:
            return list(self._closed(stack))
        left, right = map(
            Stack, columns(FRect(stack.left, stack.y, stack.width, stack.room), (4, 5), WIDE + GAP)
        )
        return [*self._invitation(left), *self._guests(right)]

    def _closed(self, stack: Stack) -> Iterable[Widget]:
        door = self.door
        stack.take(stack.room * 0.14)
        stack = Stack(stack.take(0).inflate(min(0, _WIDEST_NOTICE - stack.width), 0))
        mark = "warning" if door.problem else "phone"
        yield Drawing(stack.take(64), lambda canvas, rect: canvas.icon(mark, rect.center, 56, BRASS))
        heading = say("Phones cannot join yet") if door.problem else say("Before the phones join")
        yield Label(stack.take(34), heading, HEADING, align="center")
        yield self._paragraph(stack, door.problem or _FIREWALL, BODY, IVORY, WIDE, centred=True)
        answers = [
            Answer(say("Try again") if door.problem else say("Let phones in"), self._open, name="open")
        ]
        if door.port_in_use:
            answers.append(
                Answer(say("Use another port"), partial(door.open, any_port=True), name="another port")
            )
        row = stack.take(CONTROL).inflate(-240 if len(answers) == 1 else 0, 0)
        for cell, answer in zip(columns(row, [1] * len(answers)), answers, strict=True):
            yield answer.button(cell, primary=answer is answers[0])

    def _open(self) -> None:
        self.stage.preferences.change(firewall_explained=True)
        self.door.open()

    def _invitation(self, stack: Stack) -> Iterable[Widget]:
        side = min(stack.width, stack.room - _UNDER_QR)
        stack.take((stack.room - _UNDER_QR - side) / 2, 0)
        yield Label(stack.take(26), say("Scan this with a phone’s camera"), BODY, MIST, "center")
        place = stack.take(side)
        yield Drawing(FRect(0, 0, side, side).move_to(center=place.center), partial(draw_qr, self.door.url))
        yield Label(stack.take(20, 0), say("or open this address and type the code"), SMALL, MIST, "center")
        yield Label(stack.take(34, 0), f"http://{self.door.address}", HEADING, IVORY, "center")
        yield Label(stack.take(62, 0), " ".join(self.party.invitation.code), MARQUEE, BRIGHT_BRASS, "center")

    def _guests(self, stack: Stack) -> Iterable[Widget]:
        vacant = len(self.party.vacant)
        yield Label(stack.take(30), waiting_for(vacant) if vacant else say("At the table"), HEADING)
        if self._advising:
            yield from self._advice(stack)
        yield from guest_list(self.stage, self.party, stack)
        stack.take(TIGHT, 0)
        if not self._host.round.secret_deal:
            yield self._paragraph(stack, FIXED_DEAL, SMALL, CORAL)
        if not self._advising:
            yield self._advice_button(stack)

    def _advice_button(self, stack: Stack) -> Button:
        return Button(stack.take(CONTROL), say("Nobody arriving?"), self._advise, "info", name="advice")

    def _advise(self) -> None:
        self._advising = not self._advising
        self.layer.scroll.move_by(-self.layer.scroll.offset)

    def _advice(self, stack: Stack) -> Iterable[Widget]:
        yield self._advice_button(stack)
        checks: Sequence[str] = [_LOCAL_ONLY] if self.door.is_local else _ADVICE
        for check in checks:
            yield self._paragraph(stack, check, SMALL, BRIGHT_BRASS)
        if self.door.others:
            yield self._paragraph(
                stack, say("Or try another of this computer’s addresses:"), SMALL, BRIGHT_BRASS
            )
        for ip, adapter in self.door.others:
            yield Button(
                stack.take(CONTROL, TIGHT), f"{ip} · {adapter}", partial(self.door.open, ip), name=ip
            )
        if self.door.problem:
            yield self._paragraph(stack, self.door.problem, SMALL, CORAL)
        stack.take(PAD, 0)

    def _paragraph(
        self,
        stack: Stack,
        text: str,
        style: Style,
        colour: Colour,
        gap: float = GAP,
        *,
        centred: bool = False,
    ) -> Label:
        rect = stack.take(self.canvas.text_height(text, stack.width, style), gap)
        return Label(rect, text, style, colour, "center" if centred else "left", wrap=True)
