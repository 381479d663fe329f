"""The credited recording that can stand in for each cue."""

from dataclasses import dataclass

from cardtable.model.cues import Cue


@dataclass(frozen=True)
class Recording:
    title: str
    number: int  # ends the page's address and the name of the downloaded file
    url: str
    gain: float  # brings the recording down to the loudness of the built-in cue
    uploader: str  # empty where it is not known


def _on_pixabay(title: str, page: str, number: int, gain: float, uploader: str = "") -> Recording:
    return Recording(title, number, f"https://pixabay.com/{page}-{number}/", gain, uploader)


# The gains were measured with pyloudnorm, except the music's, which supposes a master at −12 LUFS.
CREDITED: dict[Cue, Recording] = {
    Cue.MUSIC: _on_pixabay(
        "Jazz Funk Groove Instrumental",
        "music/smooth-jazz-jazz-funk-groove-instrumental",
        222618,
        0.3,
        "ArtManzh",
    ),
    Cue.PLACE: _on_pixabay("Flipcard", "sound-effects/flipcard", 91468, 0.66, "freesound_community"),
    Cue.BURN: _on_pixabay(
        "Electronic Element Burn Spark 1",
        "sound-effects/electronic-element-burn-spark-1",
        248606,
        0.92,
        "FxProSound",
    ),
    Cue.FORFEIT: _on_pixabay("Brass Fail 11 A", "sound-effects/brass-fail-11-a", 207140, 0.52),
    Cue.VICTORY: _on_pixabay("Level Win", "sound-effects/level-win", 6416, 0.93, "freesound_community"),
    Cue.DEFEAT: _on_pixabay("Game Over 39", "sound-effects/game-over-39", 199830, 0.47, "tuomas_data"),
}
