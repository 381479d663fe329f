"""The fanfare and confetti of a screen that tells how something ended."""

from cardtable.model.cues import Cue
from cardtable.model.result import Outcome
from cardtable.scenes.stage.stage import Stage
from cardtable.ui.particles import Particles


def celebrate(stage: Stage, confetti: Particles, outcome: Outcome) -> None:
    if outcome is Outcome.LOST:
        stage.audio.play(Cue.DEFEAT)
    elif outcome is Outcome.WON:
        stage.audio.play(Cue.VICTORY)
        if not stage.preferences.settings.reduced_motion:
            confetti.confetti(stage.canvas.rect)
