import pytest

from cardtable.model.result import Outcome
from cardtable.scenes.menus.replays import PAGE_LENGTH, ReplaysPage, headline
from cardtable.scenes.play.review import ReviewScene
from tests.ui.menus.helpers import played_out, record, session_of, toasts


def listed(app):
    names = (widget.name for widget in app.scene.layer.widgets)
    return [name.removeprefix("Replay ") for name in names if name.startswith("Replay ")]


def finish(app, game):
    session = played_out(session_of(game))
    app.store.finish_game(session)
    app.store.flush()
    return session.id


def test_an_empty_list_says_what_will_come(app):
    app.tap("Replays")
    assert "Nothing to replay yet" in app.labels()


def test_games_are_listed_newest_first_filtered_and_opened(app):
    first, second = finish(app, "winlane"), finish(app, "faceoff")
    app.tap("Replays")
    assert listed(app) == [second, first]
    app.choose("Game", "winlane")
    assert listed(app) == [first]
    app.tap(f"Replay {first}")
    assert isinstance(app.scene, ReviewScene)


def test_a_damaged_game_is_named_and_leaves_the_list(app):
    game = finish(app, "winlane")
    app.tap("Replays")
    (app.store.folder / "finished" / f"{game}.json").write_text("{")
    app.tap(f"Replay {game}")
    assert isinstance(app.scene, ReplaysPage)
    assert game in toasts(app)[0]
    assert listed(app) == []


def test_ten_thousand_games_come_a_page_at_a_time(app, monkeypatch):
    records = [record(number) for number in reversed(range(10_000))]
    monkeypatch.setattr(app.store, "finished_count", lambda game: len(records))
    monkeypatch.setattr(app.store, "finished_games", lambda limit, offset, game: records[offset:][:limit])
    app.tap("Replays")
    assert len(listed(app)) == PAGE_LENGTH
    assert not app.has("Newer")
    app.tap("Older")
    assert listed(app)[0] == records[PAGE_LENGTH].id
    app.tap("Oldest")
    assert listed(app)[-1] == "game0"
    assert "Page 500 of 500" in app.labels()
    assert not app.has("Older")
    app.tap("Newest")
    assert listed(app)[0] == "game9999"


@pytest.mark.parametrize(
    ("outcome", "words"), [(Outcome.WON, "Ada won"), (Outcome.LOST, "Duke won"), (Outcome.DRAWN, "Drawn")]
)
def test_a_row_says_how_the_game_ended(outcome, words):
    assert headline(record(1, outcome=outcome)) == words
