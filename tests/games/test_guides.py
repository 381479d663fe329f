"""The rules pages tell the truth, and the lessons can be played."""

import re
from itertools import pairwise

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.card import is_card_text, rank_of
from cardtable.model.result import Outcome
from tests.games.helpers import accepts, mixes, play, table

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
LESSONS = [(game, lesson) for game in GAMES.values() for lesson in game.lessons]
each_lesson = pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[f"{game.id}: {lesson.title}" for game, lesson in LESSONS]
)


def pages(game):
    for options in mixes(game.id):
        for seats in game.seats[:3]:
            yield game.rules_page(game.rules(seats, options))


def opening(game, lesson):
    return lesson.opening(game.rules(lesson.seats, lesson.options))


@each_game
def test_a_page_is_six_to_sixteen_short_sections(game):
    for page in pages(game):
        assert 6 <= len({section.heading for section in page}) == len(page) <= 16
        assert sum(not section.picture for section in page) <= 1
        for section in page:
            assert 1 <= len(re.findall(r"[.!?](?: |$)", section.text)) <= 3, section.text


@each_game
def test_every_picture_parses(game):
    for picture in {section.picture for page in pages(game) for section in page}:
        assert len(picture.split()) <= 7, picture
        assert all(token in ("??", ">", "x", "|") or is_card_text(token) for token in picture.split())


@each_game
def test_every_house_rule_changes_the_page(game):
    for option in game.options:
        # Some rules count only beside others, as reversing Jokers do.
        variants = (
            {tuple(game.rules_page(game.rules(2, mix | {option.name: value}))) for value in option.values}
            for mix in mixes(game.id)
            if all(accepts(game, 2, mix | {option.name: value}) for value in option.values)
        )
        assert any(len(pages) == len(option.values) for pages in variants), option.name


def test_the_arrows_in_sheds_pictures_agree_with_the_rules():
    game = "shed"
    for options in mixes(game):
        rules = GAMES[game].rules(2, options)
        for chain in (
            chain for section in GAMES[game].rules_page(rules) for chain in section.picture.split("|")
        ):
            laid, *rest = re.split(r" ([>x]) ", chain.strip())
            for arrow, cards in list(pairwise(rest))[::2]:
                match = table(game, options=options, hand0=cards, hand1="AH", pile=laid)
                assert (match.legal_moves() != ["pickup"]) == (arrow == ">"), (chain, options)
                laid += f" {cards}"


@each_game
def test_a_tutorial_is_short(game):
    assert 4 <= len(game.lessons) <= 6
    for lesson in game.lessons:
        assert 1 <= len(lesson.steps) <= 3
        for text in (lesson.moral, *(step.instruction for step in lesson.steps)):
            assert 0 < len(text) <= 110, text


@each_lesson
def test_a_lesson_plays_through(game, lesson):
    match = opening(game, lesson)
    for step in lesson.steps:
        assert match.to_act == 0
        match.play(step.move)
        for reply in step.replies:
            assert match.to_act != 0
            match.play(reply)
    if lesson is game.lessons[-1]:
        assert match.rules.outcome(match.result, 0) is Outcome.WON
    else:
        assert match.result is None


@each_lesson
def test_an_instruction_names_only_cards_that_the_learner_can_see(game, lesson):
    match = opening(game, lesson)
    for step in lesson.steps:
        seen = {card for cards in match.view(0).piles.values() for card in cards}
        for rank, suit in re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", step.instruction.removeprefix("K♥ and K♠")):
            assert rank.replace("10", "T") + "CDHS"["♣♦♥♠".index(suit)] in seen
        play(match, step.move, *step.replies)


@each_lesson
def test_a_step_plays_all_of_a_rank_so_that_its_last_tap_makes_the_move(game, lesson):
    match = opening(game, lesson)
    for step in lesson.steps:
        cards = match.rules.read(step.move).cards
        fellows = {card for card in match.view(0).hand if cards and rank_of(card) == rank_of(cards[0])}
        assert fellows <= set(cards)
        play(match, step.move, *step.replies)
