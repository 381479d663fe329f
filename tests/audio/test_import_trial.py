"""Real files through the real decoders, before an import replaces anything."""

import shutil
import struct
import wave

import pytest

from cardtable.model.assets import ASSETS
from cardtable.model.cues import LONGEST_EFFECT_SECONDS, Cue
from cardtable.storage.recordings import find_recordings, import_recordings
from cardtable.ui import sound_files
from cardtable.ui.audio import Audio

SILENT_MP3_FRAME = b"\xff\xfb\x90\x00".ljust(417, b"\0")
MP3_FRAMES_A_SECOND = 39


@pytest.fixture
def sounds(tmp_path):
    return tmp_path / "sounds"


@pytest.fixture
def bring(sounds):
    return lambda path: import_recordings([path], sounds, Audio(ASSETS / "audio").fault)


def ogg_page(number, flags, position, packet):
    header = struct.pack("<4sBBqIIIBB", b"OggS", 0, flags, position, 1, number, 0, 1, len(packet))
    check = 0
    for byte in header + packet:
        check ^= byte << 24
        for _ in range(8):
            check = (check << 1) ^ (0x104C11DB7 if check >> 31 else 0)
    return header[:22] + struct.pack("<I", check) + header[26:] + packet


def silent_opus():
    head = struct.pack("<8sBBHIhB", b"OpusHead", 1, 2, 0, 48_000, 0, 0)
    pages = [(2, 0, head), (0, 0, b"OpusTags" + bytes(8)), (4, 960, b"\xfc\xff\xfe")]
    return b"".join(ogg_page(number, *page) for number, page in enumerate(pages))


def test_music_that_only_the_effects_decoder_reads_replaces_nothing(tmp_path, sounds, bring):
    source = shutil.copy(ASSETS / "audio" / "place.ogg", tmp_path / "jazz-222618.ogg")
    good = source.read_bytes()
    assert bring(source).imported == [Cue.MUSIC]
    source.write_bytes(silent_opus())
    [problem] = bring(source).problems
    assert "jazz-222618.ogg will not decode" in problem
    assert find_recordings([sounds])[Cue.MUSIC].read_bytes() == good
    assert bring(source.rename(tmp_path / "flip-91468.ogg")).imported == [Cue.PLACE]


@pytest.mark.parametrize("name", ["jazz-222618.mp3", "Żółć 游戏-91468.mp3"])
def test_cover_art_is_no_obstacle(tmp_path, bring, name):
    size = 2_400_000
    tag = b"ID3\3\0\0" + bytes(size >> shift & 127 for shift in (21, 14, 7, 0)) + bytes(size)
    (tmp_path / name).write_bytes(tag + SILENT_MP3_FRAME * MP3_FRAMES_A_SECOND)
    assert bring(tmp_path / name).problems == []


def test_a_long_effect_is_refused_without_being_decoded(tmp_path, bring, monkeypatch):
    monkeypatch.setattr(sound_files.mixer, "Sound", lambda _: pytest.fail("decoded"))
    source = tmp_path / "flipcard-91468.mp3"
    source.write_bytes(SILENT_MP3_FRAME * MP3_FRAMES_A_SECOND * (LONGEST_EFFECT_SECONDS + 2))
    assert bring(source).problems == [f"{source.name} is too long: an effect lasts at most 30 seconds."]
    assert bring(source.rename(tmp_path / "jazz-222618.mp3")).imported == [Cue.MUSIC]


@pytest.mark.parametrize("name", ["jazz-222618.wav", "flipcard-91468.wav"])
def test_a_file_with_no_sound_in_it_is_refused(tmp_path, bring, name):
    with wave.open(str(tmp_path / name), "wb") as file:
        file.setparams((1, 2, 44_100, 0, "NONE", ""))
    [problem] = bring(tmp_path / name).problems
    assert problem.startswith(name)
