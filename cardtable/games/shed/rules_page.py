"""The rules page of Shed and Please, as the house rules in force make it."""

from cardtable.games.guide import Section
from cardtable.games.shed.rules import ShedRules
from cardtable.model.card import JOKER, a_rank

_AFTER_SEVEN = {
    "below": ("The next card must be below 7, or magical.", "7D > 5S | 7H x 9C"),
    "at_most": ("The next card must be 7 or lower, or magical.", "7D > 7S > 4H"),
    "normal": ("The next card must equal or beat it, as usual.", "KS > 7D > 9C"),
}


def rules_page(rules: ShedRules) -> list[Section]:
    return [
        Section(
            "Do not be last",
            "Get rid of your hand, then your upcards, then your downcards. "
            "Downcards are flipped blind, and one that does not fit comes back with the pile. "
            "The last player holding cards loses.",
            "4C 9H | KS AD | ??",
        ),
        _setting_up(rules),
        Section(
            "Equal or higher",
            "Play one or more cards of one rank that equal or beat the pile. Aces are high. "
            "While the stock lasts, you draw back up to three.",
            "6S > 9C 9D x 5H",
        ),
        _picking_up(rules),
        _twos(rules),
        Section(
            "Burning",
            f"A 10 is magical: it goes on {_anything(rules)} and burns the pile. "
            "So do four of a rank lying directly on each other. After a burn you play again.",
            "TS | 5C 5D 5H 5S",
        ),
        *_sevens(rules),
        *_transparent(rules),
        *_jokers(rules),
        Section(
            "Deadlock",
            f"If {rules.stale_limit} moves pass with no draw, burn, upcard or downcard, and nobody goes out, "
            "the next pick-up burns the pile instead. The table warns you ten moves ahead.",
            "KS AD | KS AD",
        ),
    ]


def _anything(rules: ShedRules) -> str:
    return "anything but a Joker" if rules.options["jokers"] else "anything"


def _setting_up(rules: ShedRules) -> Section:
    if rules.swap_upcards:
        text = "You get three downcards, three upcards and a hand of three. Swap hand and upcards as you like"
    else:
        text = "You get three downcards and a hand of six. Choose three of the six to lay face up"
    return Section("Setting up", f"{text}: strong cards on the table pay off later.", "?? ?? ?? | AS TD 2H")


def _picking_up(rules: ShedRules) -> Section:
    choice = (
        "You may also take it by choice, to keep a good card."
        if rules.free_pickup
        else "If a card fits, you must play."
    )
    return Section(
        "Picking up", f"When nothing fits, take the whole pile and your turn ends. {choice}", "KD x 4C 6H 9S"
    )


def _twos(rules: ShedRules) -> Section:
    then = "You then play again, from the bottom." if rules.two_again else "The climb then starts afresh."
    return Section("2s reset", f"A 2 is magical: it goes on {_anything(rules)}. {then}", "AS > 2H > 4C")


def _sevens(rules: ShedRules) -> list[Section]:
    wild, after = 7 in rules.ladder.magical, str(rules.ladder.after_seven)
    if not wild and after == "normal":
        return []
    fits = f"A 7 is magical: it goes on {_anything(rules)}." if wild else "A 7 must fit like any other card."
    then, picture = _AFTER_SEVEN[after]
    return [Section("7s", f"{fits} {then}", picture)]


def _transparent(rules: ShedRules) -> list[Section]:
    return [
        Section(
            f"{rank}s are transparent",
            f"{a_rank(rank).capitalize()} is magical: it goes on {_anything(rules)}. "
            "The card beneath it is still the one to beat.",
            f"QS > {rank}D x 9C",
        )
        for rank in rules.ladder.transparent - {JOKER}
    ]


def _jokers(rules: ShedRules) -> list[Section]:
    text = (
        "A Joker goes on anything and is transparent. "
        "While it is on top, only the other Joker or a plain card that fits may follow."
    )
    return [Section("Jokers bar magic", text, "9S > XR x TC")] if rules.options["jokers"] else []
