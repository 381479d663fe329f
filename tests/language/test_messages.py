import copy
import pickle

import pytest

from cardtable.language import ENGLISH, find_language, joined, message_of, say, say_count, shipped_languages
from cardtable.model.card import ACE, QUEEN, rank_name

POLISH, PSEUDO = find_language("pl"), find_language("pseudo")


def rounds(count):
    return say_count("{count} round", "{count} rounds", count)


def test_a_message_is_its_english_until_a_language_puts_it():
    message = say("Remove seat {number}", number=3)
    assert (message, ENGLISH.put(message), POLISH.put(message)) == ("Remove seat 3",) * 2 + (
        "Usuń miejsce 3",
    )


@pytest.mark.parametrize(
    ("count", "english", "polish"),
    [
        (0, "0 rounds", "0 rund"),
        (1, "1 round", "1 runda"),
        (2, "2 rounds", "2 rundy"),
        (5, "5 rounds", "5 rund"),
        (12, "12 rounds", "12 rund"),
        (21, "21 rounds", "21 rund"),
        (22, "22 rounds", "22 rundy"),
    ],
)
def test_each_language_has_its_own_plurals(count, english, polish):
    assert (rounds(count), POLISH.put(rounds(count))) == (english, polish)


def test_a_term_takes_the_form_that_is_asked_for_or_else_its_plain_one():
    forms = say("{rank} {rank:a} {rank:pl} {rank:acc}", rank=rank_name(QUEEN))
    assert forms == "Queen a Queen Queens Queen"
    assert POLISH.put(forms) == "dama dama damy damę"


def test_messages_within_messages_and_lists_are_translated():
    message = joined([rounds(2), "", say("Powers of {rank:pl}", rank=rank_name(ACE))], " · ")
    assert (message, POLISH.put(message)) == ("2 rounds · Powers of Aces", "2 rundy · Co potrafią asy")


@pytest.mark.parametrize("name", ["Cancel", "{name}", "{", "%s", "a|pl=b", "Ace", "{0.__class__}", ""])
@pytest.mark.parametrize("code", [*shipped_languages(), "pseudo"])
def test_players_text_stays_text(code, name):
    language = find_language(code)
    assert language.put(name) == name
    marked = language.put(say("Delete “{name}”?", name="\0"))
    assert language.put(say("Delete “{name}”?", name=name)) == marked.replace("\0", name)
    assert language.put(say("{name:pl}", name=name)) == name


@pytest.mark.parametrize("again", [copy.deepcopy, lambda message: pickle.loads(pickle.dumps(message))])
def test_a_message_is_still_one_after_a_trip_to_another_process(again):
    message = again(joined([rounds(5), rank_name(QUEEN)]))
    assert (message, POLISH.put(message)) == ("5 rounds Queen", "5 rund dama")


def test_an_error_is_english_to_a_program_and_translated_for_a_player():
    error = ValueError(rounds(2))
    assert (str(error), POLISH.put(message_of(error))) == ("2 rounds", "2 rundy")
    assert message_of(OSError(2, "No such file")) == "[Errno 2] No such file"


@pytest.mark.parametrize("name", ["pl", "PL", " pl ", "pl_PL.UTF-8", "pl-PL", "pl@euro"])
def test_a_language_is_found_by_any_name_of_its_locale(name):
    assert find_language(name).name == "Polski"


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"Unknown language 'tlh': choose from en, .*pl"):
        find_language("tlh")


def test_the_pseudo_language_is_longer_and_leaves_only_arguments_plain():
    words = PSEUDO.put(say("How to play {game}", game="Shed"))
    assert "".join(letter for letter in words if letter.isascii()).split() == ["Shed"]
    assert len(words.removesuffix("Shed")) >= 1.25 * len("How to play ")


def test_a_phrase_that_opens_a_sentence_opens_with_a_capital():
    first, last = (
        say("{rank} {other}", rank=rank_name(QUEEN), other=rank_name(ACE)),
        say("x {rank}", rank=rank_name(ACE)),
    )
    assert POLISH.put(say("{first:A}, {last:A}", first=first, last=last)) == "Dama as, x as"
