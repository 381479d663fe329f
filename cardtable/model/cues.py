"""The game's six sounds, and the limits on a file that stands in for one."""

from enum import StrEnum

MAX_SOUND_MB = 50
MAX_SOUND_BYTES = MAX_SOUND_MB * 1_000_000
LONGEST_EFFECT_SECONDS = 30


class Cue(StrEnum):
    MUSIC = "music"
    PLACE = "place"
    BURN = "burn"
    FORFEIT = "forfeit"
    VICTORY = "victory"
    DEFEAT = "defeat"
