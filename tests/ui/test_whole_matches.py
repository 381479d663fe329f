"""Whole matches by mouse, from the lobby to the finale."""

import pytest

from cardtable.scenes.results.finale import Finale
from tests.ui.players import MousePlayer

ROUNDS = 2


@pytest.mark.parametrize(
    ("game", "preset", "kinds", "short_deal"),
    [
        ("shed", "pub", ["human"] * 4, 15),
        ("makao", "big_table", ["human", "pip", "human", "dot", "human", "bruno"], 4),
    ],
    ids=["four people, Pub", "six seats, Big table"],
)
def test_a_match_is_set_up_and_played_to_its_finale(launch, monkeypatch, game, preset, kinds, short_deal):
    monkeypatch.setattr("cardtable.model.round.randbelow", lambda _: short_deal)
    app = launch(reduced_motion=True)
    for name in (f"play {game}", "house rules", f"preset {preset}", "players"):
        app.tap(name)
    for number, kind in enumerate(kinds[1:], 2):
        if number > 2:
            app.tap("add seat")
        app.tap(f"seat {number}")
        app.tap(kind)
    app.tap("match")
    app.choose("length", "rounds")
    app.tap("target down")
    app.tap("deal")

    # Other tests draw every frame, which here would take most of the time.
    monkeypatch.setattr(app.stage, "draw", lambda: False)
    for way_on in ("rematch", "finale"):
        MousePlayer(app).play_to_the_end()
        assert app.round.match.result
        app.tap(way_on)

    assert isinstance(app.scene, Finale)
    score = app.scene.score
    assert [player.kind for player in app.round.players] == kinds
    assert (score.over, len(score.rounds), len(app.store.finished.with_replays())) == (True, ROUNDS, ROUNDS)
    # Each round has one loser in Shed. In Makao, played on for places, each pair of seats makes one point.
    assert sum(score.totals) == ROUNDS * (1 if game == "shed" else 15)
    assert game not in app.store.saved_games()
