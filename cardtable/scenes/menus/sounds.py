"""Original sounds: which of the credited recordings are in use, and the ways to bring them in."""

import webbrowser
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pygame import FRect

from cardtable.model.card import counted
from cardtable.model.cues import CREDITED, Cue
from cardtable.scenes.menus.form import Form
from cardtable.scenes.page import Page
from cardtable.scenes.stage import Stage
from cardtable.storage.recordings import ImportReport, import_from_downloads, import_recordings
from cardtable.ui.boxes import Stack
from cardtable.ui.canvas import Canvas
from cardtable.ui.controls import Button
from cardtable.ui.pill import Pill
from cardtable.ui.theme import BODY, CONTROL, INK, IVORY, MINT, MIST, PAD, RAISED, SMALL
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
_STATUS_WIDTH = 110


class SoundsPage(Page):
    title = "Original sounds"
    footer_height = CONTROL

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.layer.focus = IMPORT

    def content(self, stack: Stack) -> Iterable[Widget]:
        form = Form(self.canvas, stack)
        form.note(_INTRODUCTION, BODY, IVORY)
        width = Button.width_for(self.canvas, "Open page", "link")
        for cue, recording in CREDITED.items():
            form.line()
            place = form.row(ROLES[cue], recording.title, _STATUS_WIDTH + width)
            link = place.move_to(width=width).move_to(right=place.right)
            form.add(
                Drawing(place, partial(_draw_status, cue in self.stage.audio.recordings_in_use)),
                Button(link, "Open page", partial(self._open, recording.url), "link", name=f"Open {cue}"),
            )
        return form.widgets

    def footer(self, rect: FRect) -> Iterable[Widget]:
        width = Button.width_for(self.canvas, IMPORT, "folder") + PAD
        hint = rect.move_to(width=rect.width - width - PAD)
        yield Label(hint, "Or drop the files on this window, on any screen.", SMALL, MIST)
        yield Button(
            rect.move_to(width=width).move_to(right=rect.right), IMPORT, self._import, "folder", True
        )

    def _open(self, url: str) -> None:
        if not webbrowser.open(url):
            self.stage.toast(f"No browser could be opened. The page is {url}")

    def _import(self) -> None:
        stage = self.stage
        _take_up(stage, import_from_downloads(stage.store.sound_folder, stage.audio.decodes))


def import_dropped(stage: Stage, path: Path) -> None:
    _take_up(stage, import_recordings([path], stage.store.sound_folder, stage.audio.decodes))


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
    pill.draw(canvas, (rect.left + _STATUS_WIDTH - PAD, rect.centery), "midright")
