"""Who made what is seen and heard."""

from collections.abc import Iterable

from cardtable.model.cues import Cue
from cardtable.scenes.menus.form import Form, FormPage
from cardtable.scenes.menus.marquee import draw_marquee
from cardtable.scenes.menus.sounds import ROLES
from cardtable.storage.credited import CREDITED
from cardtable.ui.boxes import Stack
from cardtable.ui.theme import GAP, WIDE
from cardtable.ui.widgets import Drawing, Widget

_SYNTHESISED = (Cue.PLACE, Cue.BURN)
_SOUNDFONT = "By Frank Wen and Toby Smithe (MIT licence)."


class CreditsPage(FormPage):
    title = "Credits"

    def content(self, stack: Stack) -> Iterable[Widget]:
        stack.y += GAP
        yield Drawing(stack.take(76, WIDE).inflate(-4 * WIDE, 0), draw_marquee)
        yield from super().content(stack)

    def fill(self, left: Form, right: Form) -> None:
        left.heading("Games", "spade")
        left.row("Win Lane, Win Game", "Designed by Ben “Noviny” Conolly.")
        self._sounds(right)
        left.heading("Look", "eye")
        left.row("Cards, icons and backdrops", "Drawn for Card Table.")
        left.row("Source Sans Pro and Source Serif Pro", "Typefaces by Adobe (SIL Open Font License).")
        left.heading("Software", "computer")
        left.row("pygame-ce", "The window, drawing and sound, by the pygame community (LGPL).")
        left.row("pydantic and platformdirs", "Checking and placing the saved files (MIT licence).")

    def _sounds(self, form: Form) -> None:
        form.heading("What is playing", "music")
        in_use = self.stage.audio.recordings_in_use
        for cue, recording in CREDITED.items():
            if cue in in_use:
                source = f"{recording.uploader} on Pixabay" if recording.uploader else "Pixabay"
                form.row(ROLES[cue], f"“{recording.title}”, from {source} (Pixabay Content License).")
            elif cue in _SYNTHESISED:
                form.row(ROLES[cue], "Synthesised for Card Table.")
            else:
                form.row(ROLES[cue], "Written for Card Table, and played on the Fluid soundfont.")
        if CREDITED.keys() - in_use.keys() - set(_SYNTHESISED):
            form.row("The Fluid (R3) soundfont", _SOUNDFONT)
