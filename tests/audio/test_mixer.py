"""Runs the mixer in a process of its own, with SDL writing what it plays to a file."""

import math
import os
import subprocess
import sys
import textwrap
import wave
from array import array
from pathlib import Path

import pytest

from cardtable.model.cues import MAX_SOUND_BYTES, Cue
from tests.audio.tape import TAPE

ROOT = Path(__file__).parents[2]
EFFECTS = [cue for cue in Cue if cue is not Cue.MUSIC]
LEVEL = 10_000
NO_DEVICE = "no-such-driver"
PRELUDE = f"""
import os, time
from pathlib import Path
from pygame import mixer
from cardtable.model.cues import Cue
from cardtable.ui.audio import Audio

ASSETS = Path({str(ROOT / "assets")!r})
audio = Audio(ASSETS / "audio")
tape = Path("{TAPE}")

def opened():
    while not audio.is_open:
        audio.poll()
        time.sleep(0.002)

def start(recordings, gains=None):
    problems = audio.start(recordings, gains)
    opened()
    return problems

def unmute():
    audio.set_muted(False)
    opened()

def listen(seconds):
    'Wait for output, not for the clock, so that a busy machine hears as much as an idle one.'
    goal = tape.stat().st_size + seconds * 44100 * 4
    while tape.stat().st_size < goal:
        time.sleep(0.002)
"""


@pytest.fixture
def run(tmp_path):
    """Run a script, and return the samples played since the device was last opened."""

    def run(script, driver="disk"):
        tape = tmp_path / TAPE
        sdl = {"SDL_AUDIODRIVER": driver, "SDL_DISKAUDIODELAY": "4"}
        result = subprocess.run(
            [sys.executable, "-c", f"{PRELUDE}{textwrap.dedent(script)}\naudio.close()"],
            cwd=tmp_path,
            env=os.environ | sdl | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert result.returncode == 0, result.stderr
        return array("h", tape.read_bytes() if tape.exists() else b"")

    return run


def write_wav(path, samples):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 44_100, 0, "NONE", ""))
        file.writeframes(array("h", samples).tobytes())


@pytest.fixture(autouse=True)
def files(tmp_path):
    # A steady level, which no built-in cue holds, so it is easy to find in the output.
    write_wav(tmp_path / "steady.wav", [LEVEL] * 8820)
    (tmp_path / "broken.mp3").write_text("<html>Please sign in</html>")


def peak(samples):
    return max(map(abs, samples), default=0)


def share_at(level, samples):
    return sum(math.isclose(sample, level, rel_tol=0.04) for sample in samples) / len(samples)


def test_the_music_is_audible(run):
    assert peak(run("start({}); listen(1)")) > 2000


@pytest.mark.parametrize("cue", EFFECTS)
def test_each_effect_is_audible(run, cue):
    assert peak(run(f"audio.set_volumes(0, 1); start({{}}); audio.play(Cue('{cue}')); listen(1)")) > 2000


def test_starting_muted_never_opens_the_device(run):
    played = run("""
        audio.set_muted(True)
        audio.start({Cue.PLACE: Path("steady.wav")})
        for cue in Cue:
            assert not audio.poll()
            audio.play(cue)
        assert audio.recordings_in_use == {Cue.PLACE: Path("steady.wav")}
        assert not mixer.get_init() and not tape.exists()
    """)
    assert not played


def test_muting_ends_all_output_at_once(run):
    played = run("""
        start({})
        audio.play(Cue.VICTORY)
        listen(0.5)
        audio.set_muted(True)
        heard = tape.read_bytes()
        audio.poll()
        audio.play(Cue.BURN)
        audio.set_volumes(1, 1)
        time.sleep(0.1)
        assert tape.read_bytes() == heard and not mixer.get_init()
    """)
    assert peak(played) > 2000


def test_unmuting_resumes_the_music_where_it_stopped(run, tmp_path):
    write_wav(tmp_path / "two-halves.wav", [-LEVEL] * 44_100 + [LEVEL] * 44_100 * 30)
    played = run("""
        start({Cue.MUSIC: Path("two-halves.wav")}, {Cue.MUSIC: 0.3})
        listen(1.5)
        audio.set_muted(True)
        unmute()
        listen(1)
    """)
    assert min(played) >= 0 and max(played) > 2000


def test_unmuting_works_after_the_music_has_looped(run):
    played = run("""
        start({Cue.MUSIC: Path("steady.wav")}, {Cue.MUSIC: 0.3})
        listen(1)
        audio.set_muted(True)
        unmute()
        listen(2)
    """)
    assert share_at(LEVEL * 0.3, played) > 0.5


def test_zero_volumes_are_exactly_silent(run):
    played = run("audio.set_volumes(0, 0); start({}); audio.play(Cue.VICTORY); listen(0.5)")
    assert played and peak(played) == 0


def test_a_recording_plays_in_place_of_its_cue_at_its_gain_and_only_once(run):
    played = run("""
        audio.set_volumes(0, 0.5)
        start({})
        assert start({Cue.DEFEAT: Path("steady.wav")}, {Cue.DEFEAT: 0.47}) == []
        time.monotonic = lambda: 100.0
        audio.play(Cue.DEFEAT)
        audio.play(Cue.DEFEAT)
        listen(0.5)
    """)
    assert share_at(LEVEL * 0.5 * 0.47, [sample for sample in played if sample]) == 1


@pytest.mark.parametrize("cue", [Cue.MUSIC, Cue.BURN])
def test_a_broken_recording_is_named_and_the_built_in_cue_stays(run, cue):
    played = run(f"""
        audio.set_volumes({int(cue is Cue.MUSIC)}, 1)
        [problem] = start({{Cue("{cue}"): Path("broken.mp3")}})
        assert "broken.mp3 will not decode" in problem and audio.recordings_in_use == {{}}
        audio.play(Cue("{cue}"))
        listen(1)
    """)
    assert peak(played) > 2000


def test_a_recording_removed_while_muted_gives_way_to_the_built_in_cue(run):
    played = run("""
        audio.set_muted(True)
        audio.start({Cue.MUSIC: Path("steady.wav")})
        os.remove("steady.wav")
        unmute()
        assert audio.recordings_in_use == {}
        listen(1)
    """)
    assert peak(played) > 2000


def test_a_huge_recording_is_refused(run, tmp_path):
    os.truncate(tmp_path / "steady.wav", MAX_SOUND_BYTES + 1)
    run("""
        [problem] = audio.start({Cue.PLACE: Path("steady.wav")})
        assert "steady.wav is over 50 MB" in problem and audio.recordings_in_use == {}
    """)


def test_no_device_means_silence(run):
    script = """
        assert audio.start({Cue.PLACE: Path("steady.wav")}) == []
        for muted in (False, True, False):
            audio.set_muted(muted)
            audio.set_volumes(0.5, 0.5)
            audio.play(Cue.PLACE)
        while audio.available:
            audio.poll()
        assert not mixer.get_init()
    """
    assert not run(script, NO_DEVICE)


def test_sound_starts_when_a_device_appears(run):
    script = """
        from cardtable.ui import sound_device
        sound_device.SECONDS_BETWEEN_LOOKS = 0.01
        audio.start({})
        while not audio.poll():
            pass
        assert not audio.available
        os.environ["SDL_AUDIODRIVER"] = "disk"
        opened()
        assert audio.available
        listen(1)
    """
    assert peak(run(script, NO_DEVICE)) > 2000


def test_nothing_waits_while_a_device_is_looked_for(run):
    run("""
        from threading import Event
        from cardtable.ui.sound_device import DeviceSearch
        answered, looks = Event(), []
        DeviceSearch._try_devices = lambda search: looks.append(search) or answered.wait()
        mixer.init = None
        audio.start({})
        for muted in (False, False, True, False):
            audio.set_muted(muted)
            audio.set_volumes(0.5, 0.5)
            audio.play(Cue.PLACE)
            audio.poll()
        answered.set()
        audio.close()
        assert len(looks) == 1
    """)


def test_an_unplugged_device_gives_way_to_the_next(run):
    played = run("""
        import pygame
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        start({})
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, iscapture=False))
        audio.poll()
        assert not audio.is_open
        opened()
        listen(1)
    """)
    assert peak(played) > 2000


def test_the_music_lasts_ninety_seconds_and_its_ends_meet(run):
    script = """
        start({})
        samples = memoryview(mixer.Sound(ASSETS / "audio" / "music.ogg").get_raw()).cast("h")
        assert len(samples) >= 90 * 44100 * 2
        for channel in (samples[0::2], samples[1::2]):
            before, after = channel[-441:].tolist(), channel[:441].tolist()
            assert abs(after[0] - before[-1]) <= max(abs(b - a) for a, b in zip(before, before[1:]))
            assert max(before) > 100 and max(after) > 100
    """
    run(script, "dummy")
