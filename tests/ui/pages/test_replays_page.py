import pygame
import pytest

from cardtable.language import find_language
from cardtable.model.result import Outcome
from cardtable.scenes.coach.review import ReviewScene
from cardtable.scenes.records.replays import PAGE_LENGTH, ReplaysPage, headline
from tests.storage.rounds import finished, save
from tests.ui.pages.helpers import played_out, record, round_of, tab_to, toasts


def listed(app):
    names = (widget.name for widget in app.scene.layer.widgets)
    return [name.removeprefix("replay ") for name in names if name.startswith("replay ")]


def finish(app, game):
    round_ = played_out(round_of(game))
    save(app.store, round_)
    app.store.flush()
    return round_.id


def test_an_empty_list_says_what_will_come(app):
    app.tap("Replays")
    assert "Nothing to replay yet" in app.labels()


def test_games_are_listed_newest_first_filtered_and_opened(app):
    first, second = finish(app, "winlane"), finish(app, "faceoff")
    app.tap("Replays")
    assert listed(app) == [second, first]
    app.choose("game", "winlane")
    assert listed(app) == [first]
    app.tap(f"replay {first}")
    assert isinstance(app.scene, ReviewScene)


def test_a_game_that_another_copy_deleted_is_named_and_leaves_the_list(app):
    game = finish(app, "winlane")
    app.tap("Replays")
    app.store.finished.delete_replay(game)
    app.tap(f"replay {game}")
    assert isinstance(app.scene, ReplaysPage)
    assert game in toasts(app)[0]
    assert listed(app) == []


def by_keyboard(app, name):
    tab_to(app, name)
    app.key(pygame.K_RETURN)


@pytest.mark.parametrize("press", [lambda app, name: app.tap(name), by_keyboard])
def test_a_replay_is_marked_exported_and_deleted(app, press, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    first, second = finish(app, "winlane"), finish(app, "faceoff")
    app.tap("Replays")
    press(app, f"favourite {first}")
    press(app, "favourites")
    assert listed(app) == [first]
    press(app, "favourites")
    press(app, f"export {first}")
    [exported] = (tmp_path / "Downloads").iterdir()
    assert exported.name in toasts(app)[0]
    for answer, left in (("keep", [second, first]), ("delete", [second])):
        press(app, f"delete {first}")
        press(app, answer)
        assert listed(app) == left
    app.drop(exported)
    assert (app.scene.replay.rules.game, len(app.scene.replay.turns)) == ("winlane", 12)


def test_ten_thousand_games_come_a_page_at_a_time(app, monkeypatch):
    records = [record(number) for number in reversed(range(10_000))]
    monkeypatch.setattr(app.store.finished, "with_replays", lambda *wanted: records)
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
    ("outcome", "words"), [(Outcome.WON, "Ada won"), (Outcome.LOST, "Duke won"), (Outcome.DRAWN, "A draw")]
)
def test_a_row_says_how_the_game_ended(outcome, words):
    assert headline(record(1, outcome=outcome)) == words


def test_a_usual_name_follows_the_language():
    assert find_language("pl").put(headline(record(1, name="Player 8"))) == "Wygrywa Gracz 8"


def test_a_person_is_listed_by_todays_name(app):
    app.store.finished.add(finished())
    app.store.rename_person("Łucja", "Lucy")
    app.tap("replays")
    assert [seat.name for seat in app.scene.results[0].players] == ["Lucy", "Computer"]
