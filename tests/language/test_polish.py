"""The Polish has one word for each thing, and its cards and suits take the case that the sentence needs."""

import re

import pytest

from cardtable.language import find_language, say
from cardtable.model.card import cards_label, parse_card
from scripts import translate
from tests.language.test_catalogues import entries, listed

# What the English is about, and what its Polish must not say.
SLIPS = {
    "a rank is a wartość": (r"^(?!.*face card)", r"(?i)\bfigur"),
    "the game's log is its przebieg": (r"(?i)^log\b|the log\b", r"(?i)dzienni"),
    "the lobby is the menu główne": ("", r"(?i)\bhol(u|em)?\b"),
    "a called suit is singular": ("", r"na (\{symbol\} )?\{suit:pl\}"),
    "the coach speaks to the player": ("", r"^Zachowuje\b"),
    "a card that is kept or played is an object": ("", r"(Zachowujesz|[Zz]agraj|zagrywa) \{cards?\}"),
    "play goes niżej": ("", r"zniża(ją)? grę"),
}


@pytest.fixture(scope="module")
def sentences():
    return [
        (listed(message.id)[0], polish)
        for message in entries(translate.read("pl"))
        for polish in listed(message.string)
    ]


@pytest.mark.parametrize("rule", SLIPS)
def test_no_sentence_slips(sentences, rule):
    about, slip = SLIPS[rule]
    assert [pair for pair in sentences if re.search(about, pair[0]) and re.search(slip, pair[1])] == []


def test_a_joker_among_other_cards_is_declined():
    cards = cards_label([parse_card("5H"), parse_card("XR")])
    assert find_language("pl").put(say("Play {cards}", cards=cards)) == "Zagraj 5♥ jokera"
