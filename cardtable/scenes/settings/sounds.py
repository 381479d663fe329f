"""Original sounds: which of the credited recordings are in use, and the ways to bring them in."""

import webbrowser
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from cardtable.language import joined, say, say_count
from cardtable.model.cues import Cue
from cardtable.scenes.parts.form import Form
from cardtable.scenes.stage.page import Page
from cardtable.scenes.stage.stage import Stage
from cardtable.storage.credited import CREDITED
from cardtable.storage.recordings import ImportReport, import_from_downloads, import_recordings
from cardtable.ui.boxes import Stack, centred_row
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.pill import Pill
from cardtable.ui.theme import (
    BODY,
    BRASS,
    CONTROL,
    GAP,
    INK,
    IVORY,
    MINT,
    MIST,
    OLD_BRASS,
    PAD,
    RAISED,
    SMALL,
    SMOKE,
)
from cardtable.ui.widgets import Drawing, Label, Widget

ROLES = {
    Cue.MUSIC: say("Music"),
    Cue.PLACE: say("Playing a card"),
    Cue.BURN: say("Burns and attacks"),
    Cue.FORFEIT: say("Picking up"),
    Cue.VICTORY: say("Winning"),
    Cue.DEFEAT: say("Losing"),
}
IMPORT = say("Import from Downloads")

_INTRODUCTION = say(
    "Shed was first played to six recordings from Pixabay. Their licence does not let us pass them on, "
    "but you can fetch them yourself: open each page, download the file, then import them all at once."
)
_STATUS_WIDTH = 130
_LEAST_DROP_HEIGHT = 70


class SoundsPage(Page):
    title = say("Original sounds")
    footer_height = CONTROL

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.layer.focus = "import"

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        form.note(_INTRODUCTION, BODY, IVORY)
        for cue in CREDITED:
            form.line()
            self._recording(form, cue)
        if stack.room > _LEAST_DROP_HEIGHT + PAD:
            form.add(Drawing(stack.take(stack.room - GAP).inflate(0, -GAP), _draw_drop_target))
        return form.widgets

    def _recording(self, form: Form, cue: Cue) -> None:
        recording = CREDITED[cue]
        widths = _STATUS_WIDTH, CONTROL, Button.width_for(self.canvas, say("Open page"), "link")
        status, listen, link = centred_row(
            form.row(ROLES[cue], recording.title, sum(widths) + 2 * GAP), widths
        )
        form.add(Drawing(status, partial(_draw_status, cue in self.stage.audio.recordings_in_use)))
        if cue is not Cue.MUSIC:
            form.add(
                Button(
                    listen, "", partial(self._listen, cue), "play", tip=say("Listen"), name=f"listen {cue}"
                )
            )
        form.add(
            Button(link, say("Open page"), partial(self._open, recording.url), "link", name=f"open {cue}")
        )

    def footer(self, rect: FRect) -> Iterable[Widget]:
        width = Button.width_for(self.canvas, IMPORT, "folder") + PAD
        hint = rect.move_to(width=rect.width - width - PAD)
        yield Label(hint, say("Or drop the files on this window."), SMALL, MIST)
        yield Button(
            rect.move_to(width=width).move_to(right=rect.right),
            IMPORT,
            self._import,
            "folder",
            True,
            name="import",
        )

    def _listen(self, cue: Cue) -> None:
        if self.stage.preferences.muted:
            self.stage.toast(say("The sound is off. Tap the speaker, or press M, to turn it on."))
        elif not self.stage.audio.available:
            self.stage.toast(say("No sound device was found."))
        self.stage.audio.play(cue)

    def _open(self, url: str) -> None:
        if not webbrowser.open(url):
            self.stage.toast(say("No browser could be opened. The page is {url}", url=url))

    def _import(self) -> None:
        stage = self.stage
        _take_up(stage, import_from_downloads(stage.recordings.folder, stage.audio.fault))


def import_dropped(stage: Stage, path: Path) -> None:
    _take_up(stage, import_recordings([path], stage.recordings.folder, stage.audio.fault))


def _take_up(stage: Stage, report: ImportReport) -> None:
    if report.imported:
        stage.start_sound()
        first, *others = report.imported
        count, total = len(report.imported), len(CREDITED)
        what = (
            say_count("Imported {count} recording.", "Imported {count} recordings.", count)
            if others
            else say("Imported “{title}”.", title=CREDITED[first].title)
        )
        stage.toast(
            joined(
                [
                    what,
                    say(
                        "In use now: {used} of {total}.", used=len(stage.audio.recordings_in_use), total=total
                    ),
                ]
            )
        )
    for problem in report.problems:
        stage.toast(problem)


def _draw_status(original: bool, canvas: Canvas, rect: FRect) -> None:
    pill = (
        Pill(say("In use"), "check", fill=MINT, ink=INK)
        if original
        else Pill(say("Built-in"), fill=RAISED, ink=MIST)
    )
    pill.draw(canvas, (rect.right - GAP, rect.centery), "midright")


def _draw_drop_target(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, SMOKE, OLD_BRASS)
    canvas.icon("music", (rect.centerx, rect.centery - PAD + 2), 26, BRASS)
    canvas.text(
        say("Drop the downloaded files here"), (rect.centerx, rect.centery + PAD), BODY, MIST, "center"
    )
