"""Who made what is seen and heard."""

from collections.abc import Iterable

from cardtable.model.cues import CREDITED, Cue
from cardtable.scenes.menus.form import Form, FormPage
from cardtable.scenes.menus.marquee import draw_marquee
from cardtable.scenes.menus.sounds import ROLES
from cardtable.ui.boxes import Stack
from cardtable.ui.theme import GAP, WIDE
from cardtable.ui.widgets import Drawing, Widget

_PLAYED = "Written for Card Table, and played on the Fluid (R3) soundfont by Frank Wen and Toby Smithe (MIT licence)."
_SYNTHESISED = "Synthesised for Card Table."
_BUILT_IN = dict.fromkeys(Cue, _PLAYED) | dict.fromkeys((Cue.PLACE, Cue.BURN), _SYNTHESISED)


class CreditsPage(FormPage):
    title = "Credits"

    def content(self, stack: Stack) -> Iterable[Widget]:
        stack.y += GAP
        yield Drawing(stack.take(76, WIDE).inflate(-4 * WIDE, 0), draw_marquee)
        yield from super().content(stack)

    def fill(self, left: Form, right: Form) -> None:
        left.heading("Games", "spade")
        left.row("Win Lane, Win Game", "Designed by Ben “Noviny” Conolly.")
        right.heading("What is playing", "music")
        in_use = self.stage.audio.recordings_in_use
        for cue, recording in CREDITED.items():
            right.row(ROLES[cue], f"“{recording.title}”, from Pixabay." if cue in in_use else _BUILT_IN[cue])
        left.heading("Look", "eye")
        left.row("Cards, icons and backdrops", "Drawn for Card Table.")
        left.row("Source Sans Pro and Source Serif Pro", "Typefaces by Adobe (SIL Open Font License).")
        left.heading("Software", "computer")
        left.row("pygame-ce", "The window, drawing and sound, by the pygame community (LGPL).")
        left.row("pydantic and platformdirs", "Checking and placing the saved files (MIT licence).")
