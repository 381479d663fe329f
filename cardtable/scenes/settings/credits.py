"""Who made what is seen and heard."""

from collections.abc import Iterable

from cardtable.language import say
from cardtable.model.cues import Cue
from cardtable.scenes.lobby.marquee import draw_marquee
from cardtable.scenes.parts.form import Form, FormPage
from cardtable.scenes.settings.sounds import ROLES
from cardtable.storage.credited import CREDITED, Recording
from cardtable.ui.boxes import Stack
from cardtable.ui.theme import GAP, WIDE
from cardtable.ui.widgets import Drawing, Widget

_SYNTHESISED = (Cue.PLACE, Cue.BURN)
_SOUNDFONT = say("By Frank Wen and Toby Smithe (MIT licence).")


class CreditsPage(FormPage):
    title = say("Credits")

    def content(self, stack: Stack) -> Iterable[Widget]:
        stack.y += GAP
        yield Drawing(stack.take(76, WIDE).inflate(-4 * WIDE, 0), draw_marquee)
        yield from super().content(stack)

    def fill(self, left: Form, right: Form) -> None:
        left.heading(say("Games"), "spade")
        left.row("Win Lane, Win Game", say("Designed by Ben “Noviny” Conolly."))
        self._sounds(right)
        left.heading(say("Look"), "eye")
        left.row(say("Cards, icons and backdrops"), say("Drawn for Card Table."))
        left.row(
            say("Source Sans Pro and Source Serif Pro"), say("Typefaces by Adobe (SIL Open Font License).")
        )
        left.heading(say("Software"), "computer")
        left.row("pygame-ce", say("The window, drawing and sound, by the pygame community (LGPL)."))
        left.row("platformdirs, filelock, openskill", say("Saved files and ratings (MIT licence)."))
        left.row("websockets, segno, ifaddr", say("Phones and the QR code (BSD and MIT licences)."))

    def _sounds(self, form: Form) -> None:
        form.heading(say("What is playing"), "music")
        in_use = self.stage.audio.recordings_in_use
        for cue, recording in CREDITED.items():
            if cue in in_use:
                form.row(ROLES[cue], _source_of(recording))
            elif cue in _SYNTHESISED:
                form.row(ROLES[cue], say("Synthesised for Card Table."))
            else:
                form.row(ROLES[cue], say("Written for Card Table, and played on the Fluid soundfont."))
        if CREDITED.keys() - in_use.keys() - set(_SYNTHESISED):
            form.row(say("The Fluid (R3) soundfont"), _SOUNDFONT)


def _source_of(recording: Recording) -> str:
    title, uploader = recording.title, recording.uploader
    if uploader:
        return say(
            "“{title}”, from {uploader} on Pixabay (Pixabay Content License).", title=title, uploader=uploader
        )
    return say("“{title}”, from Pixabay (Pixabay Content License).", title=title)
