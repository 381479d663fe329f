"""What the host can do about one member of the party, and how they add one who has no phone."""

from functools import partial

from cardtable.host.guest_list import RefusedError
from cardtable.language import joined, message_of, say
from cardtable.model.events import NOBODY
from cardtable.model.party import Member
from cardtable.model.player import HUMAN, LONGEST_NAME, Player
from cardtable.model.regulars import REGULARS
from cardtable.modes.night import wording
from cardtable.modes.night.night import Night
from cardtable.scenes.parts.form import Form
from cardtable.scenes.parts.popover import Popover
from cardtable.scenes.parts.portrait_picker import PortraitButton
from cardtable.scenes.stage.dialog import CANCEL, Answer, Dialog
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.boxes import columns
from cardtable.ui.controls import Button
from cardtable.ui.inputs import ENTER_KEYS, Key
from cardtable.ui.text_field import TextField
from cardtable.ui.theme import CAPTION, CONTROL, CORAL, GAP, IVORY, MIST, SMALL
from cardtable.ui.widgets import Label

_NAME = "name"


def member_menu(stage: Stage, night: Night, member: Member) -> None:
    answers, seat, host = [], night.seat_of(member), night.host if night.playing else None
    if member.id in night.guests.knocks:
        answers += [
            Answer(say("Allow"), partial(night.allow, member), "check", name="allow"),
            Answer(say("Refuse"), partial(night.deny, member), "close", name="deny"),
        ]
    if host and not member.left:
        update = host.update(NOBODY)
        if seat in update.playing and seat is not None and update.seats[seat].away:
            stood_in = update.seats[seat].stood_in
            label = say("Wait for them") if stood_in else say("Let a computer play")
            answers.append(
                Answer(label, partial(night.stand_in, member, not stood_in), "computer", name="stand in")
            )
        for other in update.playing if seat is None and member.token else ():
            if night.party.member(night.party.seats[other]).left:
                label = say("Take over the hand of {name}", name=update.names[other])
                answers.append(
                    Answer(label, partial(night.hand_over, other, member), "cards", name=f"take over {other}")
                )
    if not (member.left or member.expected):
        label = say("Watch from the next deal") if member.playing else say("Play from the next deal")
        answers.append(
            Answer(label, partial(night.set_playing, member, not member.playing), "eye", name="sit")
        )
    # A hand at the screen, or a computer's, cannot be left to a stand-in.
    if not member.left and (member.player.on_phone or not host or seat is None):
        answers.append(Answer(say("Remove"), partial(_remove, stage, night, member), "bin", name="remove"))
    stage.push(Dialog(stage, member.name, wording.status(night, member), [*answers, CANCEL], stacked=True))


def _remove(stage: Stage, night: Night, member: Member) -> None:
    remove = Answer(say("Remove"), partial(night.remove, member), "bin", name="remove")
    if not member.token:
        remove.action()
        return
    holds_cards = night.playing and night.seat_of(member) is not None
    text = joined(
        [
            say("The code changes, and the others stay."),
            say("A computer will finish the hand.") if holds_cards else "",
        ]
    )
    stage.push(Dialog(stage, say("Remove {name}?", name=member.name), text, [remove, CANCEL]))


class AddPlayer(Popover):
    title = say("Add a player")
    width = 680.0

    def __init__(self, stage: Stage, night: Night) -> None:
        super().__init__(stage)
        self._night, self._name = night, ""

    def fill(self, form: Form) -> None:
        here = {member.player.kind for member in self._night.party.present}
        form.heading(say("A computer"), "computer")
        side = form.stack.width / len(REGULARS) - GAP
        for cell, regular in zip(
            form.grid(len(REGULARS), len(REGULARS), side + 42), REGULARS.values(), strict=True
        ):
            disc, free = cell.move_to(size=(side, side)).move_to(centerx=cell.centerx), regular.id not in here
            add, words = (
                partial(self._add, Player(regular.name, regular.id)),
                cell.move_to(top=disc.bottom + 2, height=18),
            )
            form.add(
                PortraitButton(
                    disc, "", add, "" if free else "check", name=regular.id, portrait=regular.id, enabled=free
                ),
                Label(words, regular.name, CAPTION, IVORY, "center"),
                Label(words.move(0, 18), regular.style, SMALL, MIST, "center"),
            )
        form.heading(say("Somebody at the screen"), "person")
        form.note(wording.SEEN_BY_THE_ROOM, SMALL, CORAL)
        field, button = columns(form.stack.take(CONTROL), (3, 1))
        too_long = partial(
            self.stage.toast, say("That name is too long: the limit is {limit}.", limit=LONGEST_NAME)
        )
        form.add(
            TextField(
                field,
                self._name,
                partial(setattr, self, "_name"),
                say("Name"),
                LONGEST_NAME,
                too_long,
                name=_NAME,
            ),
            Button(
                button,
                say("Add"),
                self._add_person,
                "plus",
                name="add person",
                enabled=bool(self._name.strip()),
            ),
        )

    def key(self, key: Key) -> None:
        if key.code in ENTER_KEYS and self.layer.focus == _NAME and self._name.strip():
            self._add_person()
        else:
            super().key(key)

    def _add_person(self) -> None:
        self._add(Player(self._name.strip(), HUMAN))

    def _add(self, player: Player) -> None:
        try:
            self._night.add(player)
        except RefusedError as error:
            self.stage.toast(message_of(error))
        else:
            self.back()
