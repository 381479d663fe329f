"""Every frame and every sound is the same whatever the cards hidden from whoever is at the screen."""

from zlib import crc32

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.events import NOBODY
from tests.secrets.pairs import SIDES, pairs
from tests.secrets.scripted import Scripted

FRAME = 0.3


def watched(app, monkeypatch, pair, side, others):
    """Round one laptop the others look away until a hand is down, so those frames count only as time."""
    record, mode = [], Scripted(app.store, pair, side, others)
    monkeypatch.setattr(app.stage.audio, "play", record.append)
    app.router.play(mode)
    scene, host = app.scene, app.router.host
    scene.table.finish()
    for _ in range(500):
        app.step(FRAME)
        moving = scene.table.busy or not all(each.at_rest for each in scene.table.board.sprites())
        private = pair.observer == NOBODY and (scene.hot_seat.can_hide or moving)
        record.append(None if private else crc32(app.surface.get_buffer()))
        if mode.finished(host) and not scene.table.busy and scene.public is host.update(NOBODY):
            if pair.observer != NOBODY or scene.hot_seat.called is not None or scene.table.accepting:
                return record
        elif scene.hot_seat.answering is not None:
            scene.hot_seat.show()
        elif scene.table.accepting:
            scene.table.choosing.submit(scene.table.rules.read(mode.next_move(host)))
    raise AssertionError("the script did not end")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("observer", "others"), [(0, "normal"), (NOBODY, "human")])
def test_hidden_cards_change_no_frame_sound_or_pause(launch, monkeypatch, game, observer, others):
    app = launch(card_memory=True, animation_speed="fast", forced_moves=observer == NOBODY)
    monkeypatch.setattr(app.stage.canvas, "sharpen", lambda: False)
    usual, *mixes = pairs(game, observer)
    # Frames are dear, so the two ways of sitting share the house rules between them.
    for pair in (usual, *mixes[observer == NOBODY :: 2]):
        one, other = (watched(app, monkeypatch, pair, side, others) for side in SIDES)
        assert one == other, pair.options
        assert len(set(one)) > 5
