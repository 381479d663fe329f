"""The credited recordings that the game can play in place of its own cues."""

from collections.abc import Callable
from pathlib import Path

from cardtable.model.assets import ASSETS
from cardtable.model.cues import Cue
from cardtable.storage.credited import CREDITED
from cardtable.storage.recordings import find_recordings
from cardtable.ui.audio import Audio


class Recordings:
    def __init__(self, audio: Audio, folder: Path, report: Callable[[str], None]) -> None:
        self.folder = folder
        """Where the player's own recordings are kept."""
        self._audio, self._report = audio, report

    def find(self) -> dict[Cue, Path]:
        return find_recordings([ASSETS / "audio", self.folder])

    def use_best(self) -> None:
        """Starts the sound, with the best recordings that can be found."""
        gains = {cue: recording.gain for cue, recording in CREDITED.items()}
        for problem in self._audio.start(self.find(), gains):
            self._report(problem)
