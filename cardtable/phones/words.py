"""The page's own labels, and the cards in words, in every language."""

from cardtable.language import find_language, say, say_in, shipped_languages
from cardtable.model.card import SUIT_NAMES, SUIT_SYMBOLS, card_label, card_text, rank_name, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK

LABELS = {
    "title": "Card Table",
    "name": say("Your name"),
    "code": say("Code"),
    "join": say("Join the table"),
    "language": say("Language"),
    "returning": say("Going back to your seat…"),
    "reconnecting": say("Looking for the table…"),
    "closed": say("The table has closed. You will be seated when it opens again."),
    "unreachable": say("The table does not answer. Check that you are on its Wi-Fi, then try again."),
    "play_here": say("Play here"),
    "table": say("The table"),
    "hand": say("Your cards"),
    "face_down": say("Face-down card"),
    "no_fit": say("does not fit"),
    "to_play": say("to play"),
    "sort": say("Sort"),
    "by_rank": say("Sort by rank"),
    "by_suit": say("Sort by suit"),
    "menu": say("Menu"),
    "rules": say("Rules"),
    "log": say_in("what has been played", "Log"),
    "no_log": say("Nothing has been played yet."),
    "sound": say("Sound"),
    "results": say("Results"),
    "close": say("Close"),
    "cancel": say("Cancel"),
    "four_colour": say("Four-colour deck"),
    "concede": say("Concede"),
    "concede_question": say("Concede? It counts as a loss."),
    "help": say(
        "Tap a card or drag it to the table to play it, and drag it along your hand to move it. "
        "On a keyboard, the arrows choose a card, Space selects it, Enter plays it "
        "and Shift with an arrow moves it."
    ),
}


def page_words() -> dict[str, object]:
    cards: dict[str, str] = {"XR": say("Red Joker"), "XB": say("Black Joker")}
    cards |= zip(SUIT_SYMBOLS, SUIT_NAMES, strict=True)
    for card in STANDARD_DECK:
        name = say("{rank} of {suit}", rank=rank_name(rank_of(card)), suit=SUIT_NAMES[suit_of(card)])
        cards[card_text(card)] = cards[card_label(card)] = name
    return {
        language.code: {
            "name": language.name,
            "labels": {key: language.put(label) for key, label in LABELS.items()},
            "cards": {key: language.put(name) for key, name in cards.items()},
        }
        for language in map(find_language, shipped_languages())
    }
