"""Original sounds: which of the credited recordings are in use, and the ways to bring them in."""

import webbrowser
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from cardtable.model.card import counted
from cardtable.model.cues import Cue
from cardtable.scenes.menus.form import Form
from cardtable.scenes.page import Page
from cardtable.scenes.stage import Stage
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
    Cue.MUSIC: "Music",
    Cue.PLACE: "Playing a card",
    Cue.BURN: "Burns and attacks",
    Cue.FORFEIT: "Picking up",
    Cue.VICTORY: "Winning",
    Cue.DEFEAT: "Losing",
}
IMPORT = "Import from Downloads"

_INTRODUCTION = (
    "Shed was first played to six recordings from Pixabay. Their licence does not let us pass them on, "
    "but you can fetch them yourself: open each page, download the file, then import them all at once."
)
_STATUS_WIDTH = 100
_LEAST_DROP_HEIGHT = 70


class SoundsPage(Page):
    title = "Original sounds"
    footer_height = CONTROL

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.layer.focus = IMPORT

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
        widths = _STATUS_WIDTH, CONTROL, Button.width_for(self.canvas, "Open page", "link")
        status, listen, link = centred_row(
            form.row(ROLES[cue], recording.title, sum(widths) + 2 * GAP), widths
        )
        form.add(Drawing(status, partial(_draw_status, cue in self.stage.audio.recordings_in_use)))
        if cue is not Cue.MUSIC:
            form.add(
                Button(listen, "", partial(self._listen, cue), "play", tip="Listen", name=f"Listen {cue}")
            )
        form.add(Button(link, "Open page", partial(self._open, recording.url), "link", name=f"Open {cue}"))

    def footer(self, rect: FRect) -> Iterable[Widget]:
        width = Button.width_for(self.canvas, IMPORT, "folder") + PAD
        hint = rect.move_to(width=rect.width - width - PAD)
        yield Label(hint, "Or drop the files on this window, on any screen.", SMALL, MIST)
        yield Button(
            rect.move_to(width=width).move_to(right=rect.right), IMPORT, self._import, "folder", True
        )

    def _listen(self, cue: Cue) -> None:
        if self.stage.preferences.muted:
            self.stage.toast("The sound is off. Tap the speaker, or press M, to turn it on.")
        elif not self.stage.audio.available:
            self.stage.toast("No sound device was found.")
        self.stage.audio.play(cue)

    def _open(self, url: str) -> None:
        if not webbrowser.open(url):
            self.stage.toast(f"No browser could be opened. The page is {url}")

    def _import(self) -> None:
        stage = self.stage
        _take_up(stage, import_from_downloads(stage.recordings.folder, stage.audio.fault))


def import_dropped(stage: Stage, path: Path) -> None:
    _take_up(stage, import_recordings([path], stage.recordings.folder, stage.audio.fault))


def _take_up(stage: Stage, report: ImportReport) -> None:
    if report.imported:
        stage.start_sound()
        first, *others = report.imported
        what = counted(len(report.imported), "recording") if others else f"“{CREDITED[first].title}”"
        stage.toast(f"Imported {what}: {len(stage.audio.recordings_in_use)} of {len(CREDITED)} now in use.")
    for problem in report.problems:
        stage.toast(problem)


def _draw_status(original: bool, canvas: Canvas, rect: FRect) -> None:
    pill = (
        Pill("In use", "check", fill=MINT, ink=INK) if original else Pill("Built-in", fill=RAISED, ink=MIST)
    )
    pill.draw(canvas, (rect.right - GAP, rect.centery), "midright")


def _draw_drop_target(canvas: Canvas, rect: FRect) -> None:
    canvas.panel(rect, SMOKE, OLD_BRASS)
    canvas.icon("music", (rect.centerx, rect.centery - PAD + 2), 26, BRASS)
    canvas.text("Drop the downloaded files here", (rect.centerx, rect.centery + PAD), BODY, MIST, "center")
