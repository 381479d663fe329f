"""Cards, shuffles, places and options."""

import pytest

from cardtable.games.catalogue import GAMES
from cardtable.model.card import card_label, card_text, cards_text, parse_card, parse_cards
from cardtable.model.deck import JOKERS, STANDARD_DECK, Dealer
from cardtable.model.options import find_option
from cardtable.model.result import Result, places_by


def shuffled(dealer, cards=STANDARD_DECK):
    cards = list(cards)
    dealer.shuffle(cards)
    return cards


def test_every_card_has_its_own_text_which_reads_back_in_either_case():
    texts = {card_text(card): card for card in STANDARD_DECK + JOKERS}
    assert len(texts) == 54
    assert all(parse_card(text) == parse_card(text.lower()) == card for text, card in texts.items())


def test_players_read_10_and_suit_symbols():
    assert [card_label(card) for card in parse_cards("10h AS 2c qd XB")] == ["10♥", "A♠", "2♣", "Q♦", "Joker"]


@pytest.mark.parametrize("text", ["", "1H", "H7", "11S", "XS", "7"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(ValueError, match="is not a card"):
        parse_card(text)


@pytest.mark.parametrize(
    ("game", "deal", "ordinal", "bottom"),
    [
        ("shed", 42, 0, "AS KC 9H 3S TC KD 3H JC"),
        ("shed", 43, 0, "6S 5S 4H 6D 7H JS 4C QC"),
        ("please", 42, 0, "KC 4D 9H KD 7C 7S 7H 6C"),
        ("makao", 42, 3, "QD 3D 8H 3C 2S 5S 6D 9H"),
    ],
)
def test_shuffles_are_pinned(game, deal, ordinal, bottom):
    assert cards_text(shuffled(Dealer(game, deal, ordinal))[:8]) == bottom


def test_a_shuffle_depends_on_its_ordinal_and_not_on_the_order_before():
    dealer = Dealer("makao", 5)
    first, second = shuffled(dealer), shuffled(dealer)
    assert first != second == shuffled(Dealer("makao", 5, shuffles=1), reversed(STANDARD_DECK))
    assert sorted(first) == sorted(STANDARD_DECK)


@pytest.mark.parametrize(
    ("standings", "places", "winner"), [([4, 0, 4, 9], (2, 1, 2, 4), 1), ([3, 3], (1, 1), None)]
)
def test_ties_share_a_place_and_a_shared_first_has_no_winner(standings, places, winner):
    assert tuple(places_by(standings)) == places
    assert Result(places).winner == winner


@pytest.mark.parametrize(
    ("game", "name", "typed", "value"),
    [
        ("shed", "jokers", "False", False),
        ("shed", "jokers", " on ", True),
        ("shed", "transparent", "3", "3"),
        ("shed", "after_seven", "AT_MOST", "at_most"),
        ("winlane", "level", "2", 2),
    ],
)
def test_an_option_reads_as_typed_on_a_command_line(game, name, typed, value):
    assert find_option(GAMES[game].options, name).parse(typed) == value


def test_a_mistyped_option_value_lists_the_choices():
    with pytest.raises(ValueError, match="'level' cannot be 'hard': choose from 1, 2, 3"):
        find_option(GAMES["winlane"].options, "level").parse("hard")
