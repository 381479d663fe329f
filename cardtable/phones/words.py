"""The page's own labels, and the cards in words, in every language."""

from cardtable.language import find_language, say, say_in, shipped_languages
from cardtable.model.card import SUIT_NAMES, SUIT_SYMBOLS, card_label, card_text, rank_name, rank_of, suit_of
from cardtable.model.deck import STANDARD_DECK

LABELS = {
    "title": "Card Table",
    "too_old": say("This browser is too old for Card Table. It needs iOS 15.4, Chrome 108 or Firefox 121."),
    "name": say("Your name"),
    "code": say("Code"),
    "join": say("Join the table"),
    "language": say("Language"),
    "returning": say("Going back to your seat…"),
    "reconnecting": say("Looking for the table…"),
    "closed": say("The table has closed. You will be seated when it opens again."),
    "unreachable": say("The table does not answer. Check that you are on its Wi-Fi, then try again."),
    "not_sent": say("There is no connection, so that was not sent."),
    "move_waits": say("Your move will be sent as soon as the table answers."),
    "play_here": say("Play here"),
    "table": say("The table"),
    "hand": say("Your cards"),
    "pile": say("The pile"),
    "top_last": say("The top card is last."),
    "face_down": say("Face-down card"),
    "lies_down": say("lying face down"),
    "sign_then": say("then"),
    "sign_never": say("but not"),
    "select_more": say("These cards are no play by themselves. Select another."),
    "fill_tray": say("Fill every place in the top row first."),
    "others_choose": say("Ready. The others are still choosing."),
    "call_when": say("Press it on your turn, before the play that leaves you one card."),
    "hurry": say("Your time is nearly up."),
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
    "vibrate": say("Vibration"),
    "stay_awake": say("Keep the screen on"),
    "deal_me_in": say("Deal me in"),
    "leave": say_in("a card night", "Leave"),
    "leave_question": say("Leave the card night? It is no concession."),
    "card_night": say("Card night"),
    "who_is_here": say("Who is here"),
    "your_look": say("Your portrait and colour"),
    "portrait": say("Portraits"),
    "colour": say("Colours"),
    "react": say("React"),
    "votes": say("Votes"),
    "next": say_in("the game to come", "Next"),
    "is_ready": say_in("for the next game", "Ready"),
    "see_table": say("Look at the table"),
    "scores": say("Scores"),
    "tonight": say("Tonight"),
    "points": say("Points"),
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
PORTRAITS = {
    "aviator": say("Aviator"),
    "scholar": say("Scholar"),
    "dancer": say("Dancer"),
    "captain": say("Captain"),
    "painter": say("Painter"),
    "reporter": say("Reporter"),
    "gardener": say("Gardener"),
    "rascal": say("Rascal"),
    "fox": say("Fox"),
    "owl": say("Owl"),
    "cat": say("Cat"),
    "moon": say("Moon"),
    "rose": say("Rose"),
    "crown": say("Crown"),
    "trumpet": say("Trumpet"),
    "anchor": say("Anchor"),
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
            "portraits": {key: language.put(name) for key, name in PORTRAITS.items()},
            "cards": {key: language.put(name) for key, name in cards.items()},
        }
        for language in map(find_language, shipped_languages())
    }
