"""Make the six built-in sounds in assets/audio, and print each one's length, loudness and peak.

Needs the `audio` extra, FluidSynth and the FluidR3 General MIDI soundfont.
"""

import argparse
import shutil
from pathlib import Path

import numpy as np
import soundfile

from scripts.audio import effects
from scripts.audio.music import music
from scripts.audio.studio import RATE, Synth, at_loudness, loudness, write_ogg

ASSETS = Path(__file__).resolve().parents[2] / "assets" / "audio"
SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")

# Maker, loudness in LUFS and Vorbis quality. The most frequent effect is the quietest.
CUES = {
    "music": (music, -23, 0.27),
    "place": (effects.place, -24, 0.6),
    "burn": (effects.burn, -23, 0.6),
    "forfeit": (effects.forfeit, -21, 0.5),
    "victory": (effects.victory, -20, 0.5),
    "defeat": (effects.defeat, -21, 0.5),
}


def describe(path: Path) -> str:
    """Measure the encoded file, since that is what the game plays."""
    sound, _ = soundfile.read(path)
    peak = 20 * np.log10(np.abs(sound).max())
    # A loop clicks if the step from its last sample to its first stands out from the steps around it.
    seam = np.abs(sound[0] - sound[-1]).max()
    usual = np.abs(np.diff(sound, axis=0)).mean()
    return (
        f"{path.name:12}{len(sound) / RATE:7.2f} s{loudness(sound):7.1f} LUFS  peak {peak:5.1f} dB"
        f"{path.stat().st_size / 1000:6.0f} kB  last-to-first step {seam:.4f} (mean step {usual:.4f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cues", nargs="*", metavar="CUE", help=f"any of {', '.join(CUES)}; all by default")
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT)
    parser.add_argument("--out", type=Path, default=ASSETS)
    args = parser.parse_args()
    if unknown := [cue for cue in args.cues if cue not in CUES]:
        parser.error(f"there is no cue called {unknown[0]}")
    if shutil.which("fluidsynth") is None:
        parser.error("fluidsynth is not installed")
    if not args.soundfont.is_file():
        parser.error(f"there is no soundfont at {args.soundfont}; name one with --soundfont")

    args.out.mkdir(parents=True, exist_ok=True)
    for cue in args.cues or CUES:
        make, lufs, quality = CUES[cue]
        path = args.out / f"{cue}.ogg"
        write_ogg(path, at_loudness(make(Synth(args.soundfont)), lufs), quality)
        print(describe(path))


if __name__ == "__main__":
    main()
