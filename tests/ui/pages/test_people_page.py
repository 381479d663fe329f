import pygame
import pytest

from cardtable.scenes.stage.links import PageLink
from tests.ui.pages.helpers import enter_nights, enter_results, record, tab_to


@pytest.fixture
def page(app):
    enter_results(app, [record(number, name=name) for number, name in enumerate(["Player 1", "Ada", "Ada"])])
    app.router.open_page(PageLink.PEOPLE)
    app.step()
    return app


def records(app):
    return {person.name: person.played for person in app.scene.people}


def by_keyboard(app, name):
    tab_to(app, name)
    app.key(pygame.K_RETURN)


either_way = pytest.mark.parametrize("press", [lambda app, name: app.tap(name), by_keyboard])


@either_way
def test_a_renamed_person_keeps_their_record_and_their_seat(page, press):
    press(page, "rename Player 1")
    page.type("Łucja")
    press(page, "rename")
    assert (records(page), page.store.settings.person_name(0)) == ({"Ada": 2, "Łucja": 1}, "Łucja")


@either_way
def test_two_records_are_merged_after_a_question(page, press):
    press(page, "merge Player 1")
    for answer, left in (("cancel", {"Ada": 2, "Player 1": 1}), ("merge", {"Ada": 3})):
        press(page, "merge Ada")
        press(page, answer)
        assert records(page) == left
    assert page.store.settings.person_name(0) == "Ada"


def test_taking_somebody_elses_name_offers_a_merge(page):
    page.tap("rename Player 1")
    page.type(" Ada ")
    page.key(pygame.K_RETURN)
    assert "Merge these two records?" in page.labels()


def test_a_record_shows_past_nights_and_head_to_head_scores_through_a_merge(app):
    enter_nights(app, "Ada", "Bo", "Bob")
    _, bo, bob = sorted(app.store.finished.statistics().everyone, key=lambda person: person.name)
    app.store.merge_people(bob, bo)
    app.tap("settings")
    app.tap("people")
    app.tap("record Ada")
    assert {"Bo", "2 ahead, 2 level, 2 behind", "3 games · Bob, Ada", "2nd of 2"} <= set(app.labels())
