"""The house rules of Shed and Please, with Shed's defaults."""

from cardtable.games.decks import check_decks
from cardtable.language import say, say_in
from cardtable.model.options import ImpossibleMixError, Option, Options, OptionValue, Preset

SEATS_FOR_ONE_DECK = 5

_POWERS, _DEAL, _PLAY = say("Card powers"), say("The deal"), say("During play")
_NONE = ("none", say_in("no rank", "None"))


def _ranks(digits: str) -> tuple[tuple[OptionValue, str], ...]:
    return tuple((digit, digit) for digit in digits)


def _power(
    name: str, default: OptionValue, label: str, about: str, *choices: tuple[OptionValue, str]
) -> Option:
    return Option(name, default, label, about, choices or Option.choices, _POWERS, pictured=True)


OPTIONS = (
    _power("jokers", True, say("Jokers"), say("Jokers go on anything, and are seen through.")),
    _power(
        "joker_bars", True, say("Jokers bar magic"), say("Only a Joker or a plain card may follow a Joker.")
    ),
    _power(
        "transparent",
        "8",
        say("Transparent rank"),
        say("This rank is magical, and is seen through."),
        *_ranks("8357"),
        _NONE,
    ),
    _power("seven_wild", True, say("Magical low rank"), say("The low rank need not beat the pile.")),
    _power(
        "after_seven",
        "below",
        say("After the low rank"),
        say("What a plain card must be to follow the low rank."),
        ("below", say("Lower")),
        ("at_most", say("Equal or lower")),
        ("normal", say("As usual")),
    ),
    _power("two_again", False, say("2s play again"), say("A 2 gives you another turn.")),
    Option(
        "swap_upcards",
        True,
        say("Swap upcards"),
        say("Upcards are dealt and swapped, not chosen from six."),
        group=_DEAL,
    ),
    Option(
        "free_pickup",
        True,
        say("Free pick-up"),
        say("You may take the pile although you could play."),
        group=_PLAY,
    ),
    Option("decks", 1, say("Decks"), say("Two decks seat up to eight."), ((1, "1"), (2, "2")), _DEAL),
    _power("low_rank", "7", say("Low rank"), say("The rank that can send play lower."), *_ranks("759")),
    _power(
        "skip",
        "none",
        say("Skipping rank"),
        say("Each card of this rank skips a player."),
        _NONE,
        *_ranks("3456789JQKA"),
    ),
    _power(
        "reverse",
        "none",
        say("Reversing rank"),
        say("Each card of this rank turns the direction of play."),
        _NONE,
        *_ranks("3456789JQKA"),
        ("joker", say("Joker")),
    ),
    _power("ten_on_low", True, say("10 on the low rank"), say("A 10 may be played on the low rank.")),
    Option(
        "lead",
        "seat",
        say("Opening lead"),
        say("The first seat leads, or the lowest plain card does: with any card, or opening with it."),
        (
            ("seat", say("First seat")),
            ("lowest", say("Lowest card")),
            ("lowest_card", say("Must play lowest")),
        ),
        _DEAL,
        picks_leader=True,
    ),
    Option(
        "failed_upcard",
        False,
        say("Failed upcard"),
        say("Picking up with an empty hand takes one of your upcards too."),
        group=_PLAY,
    ),
    Option(
        "chance",
        False,
        say("Take a chance"),
        say("You may play the stock's top card blind, and pick up if it fails."),
        group=_PLAY,
    ),
    Option(
        "add_drawn",
        False,
        say("Add drawn cards"),
        say("Draw the rank that you just played, and you may add it."),
        group=_PLAY,
    ),
    Option(
        "plain_finish",
        False,
        say("Plain finish"),
        say("Finish on a magical card, and you pick up the pile instead."),
        group=_PLAY,
    ),
)

_BARE: Options = {"jokers": False, "transparent": "none"}
_TRADITIONAL: Options = {
    **_BARE,
    "seven_wild": False,
    "after_seven": "normal",
    "lead": "lowest",
    "failed_upcard": True,
}
_LOW_AND_PLAIN: Options = {"seven_wild": False, "after_seven": "at_most", "lead": "lowest"}

PRESETS = (
    Preset(
        "classic", say("Classic"), {}, say("Jokers, transparent 8s, and magical 7s that send play lower.")
    ),
    Preset(
        "strict",
        say("Strict"),
        {"jokers": False, "seven_wild": False, "free_pickup": False},
        say("No Jokers, 7s must fit, and you must play if you can."),
    ),
    Preset(
        "traditional",
        say("Traditional"),
        _TRADITIONAL,
        say("Only 2s and 10s are special. The lowest card leads, and a failed upcard joins your hand."),
    ),
    Preset(
        "pub",
        say("Pub"),
        {**_LOW_AND_PLAIN, "jokers": False, "transparent": "3", "ten_on_low": False, "skip": "8"},
        say("3s are transparent, 8s skip, and a 7 sends play lower and stops a 10."),
    ),
    Preset(
        "backpacker",
        say("Backpacker"),
        {**_TRADITIONAL, "after_seven": "at_most", "transparent": "8", "reverse": "8"},
        say("Traditional, but 7s send play lower, and transparent 8s reverse it."),
    ),
    Preset(
        "palace",
        say("Palace"),
        {**_BARE, **_LOW_AND_PLAIN, "low_rank": "9", "swap_upcards": False},
        say("Choose your upcards from six. 9s send play lower."),
    ),
    Preset(
        "fives",
        say("Fives"),
        {**_BARE, "low_rank": "5", "chance": True},
        say("5s go on anything and send play lower. You may take a chance on the stock."),
    ),
)


def check_mix(seats: int, options: Options) -> None:
    """Raises `ValueError`, naming the options, if they cannot be played together."""
    check_decks(seats, options, SEATS_FOR_ONE_DECK)
    if options["transparent"] == options["low_rank"] and options["after_seven"] != "normal":
        raise ImpossibleMixError(
            say(
                "{rank}s cannot both be seen through and send play lower: change one of the two.",
                rank=options["low_rank"],
            ),
            "transparent",
            "low_rank",
            "after_seven",
        )
