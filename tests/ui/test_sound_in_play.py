"""What really leaves the mixer during a game, recorded by SDL's disk driver."""

import time
from array import array

import pygame
import pytest

from tests.audio.tape import TAPE
from tests.ui.players import MousePlayer
from tests.ui.seating import arrange, deal, tap_card

A_THIRD_OF_A_SECOND = 44_100 * 4 // 3


@pytest.fixture
def tape(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.chdir(tmp_path)
    (tmp_path / TAPE).touch()
    return tmp_path / TAPE


def loudest(tape):
    return max(map(abs, array("h", tape.read_bytes()[: tape.stat().st_size // 2 * 2])), default=0)


def until(app, condition):
    while not condition():
        app.step()
        time.sleep(0.002)


def play_a_card(app):
    app.stage.start_sound()
    until(app, lambda: app.stage.audio.is_open or app.stage.preferences.muted)
    arrange(app, "shed", hand0="9S KD", hand1="AC AD 3C")
    tap_card(app, "9S")


def test_a_played_card_is_audible(launch, tape):
    app = launch(music_volume=0)
    play_a_card(app)
    goal = tape.stat().st_size + A_THIRD_OF_A_SECOND
    while tape.stat().st_size < goal:
        time.sleep(0.01)
    app.stage.audio.close()
    assert loudest(tape) > 1000


def test_muting_is_remembered_and_exactly_silent(launch, tape):
    launch().key(pygame.K_m)
    app = launch()
    play_a_card(app)
    assert loudest(tape) == 0
    assert pygame.mixer.get_init() is None
    app.tap("sound")
    until(app, lambda: app.stage.audio.is_open)
    assert pygame.mixer.music.get_busy()


def test_a_whole_game_plays_without_an_audio_device(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    app = launch()
    app.stage.start_sound()
    round_ = deal(app, "faceoff")
    MousePlayer(app).play_to_the_end()
    assert round_.result is not None
    until(app, lambda: not app.stage.audio.available)
    assert pygame.mixer.get_init() is None
