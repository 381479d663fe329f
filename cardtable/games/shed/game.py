"""Shed's entry in the catalogue."""

from cardtable.games.game import Game
from cardtable.games.shed.lessons import LESSONS
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.rules_page import rules_page
from cardtable.games.shed.tactics import ShedTactics
from cardtable.games.shed.wording import ShedWording
from cardtable.language import say
from cardtable.model.options import Option, Preset
from cardtable.model.score import Scoring

OPTIONS = (
    Option("jokers", True, "Jokers", "Two Jokers go on anything, are seen through and bar magical cards."),
    Option(
        "transparent",
        "8",
        "Transparent rank",
        "This rank goes on anything but a Joker, and is seen through.",
        (("8", "8"), ("3", "3"), ("none", "None")),
    ),
    Option("seven_wild", True, "Magical 7s", "A 7 goes on anything but a Joker."),
    Option(
        "after_seven",
        "below",
        "After a 7",
        "What a plain card must be to follow a 7.",
        (("below", "Below 7"), ("at_most", "7 or lower"), ("normal", "As usual")),
    ),
    Option("two_again", False, "2s play again", "A 2 gives you another turn."),
    Option("swap_upcards", True, "Swap upcards", "Upcards are dealt and swapped, not chosen from six."),
    Option("free_pickup", True, "Free pick-up", "You may take the pile although you could play."),
)

SHED = Game(
    id="shed",
    title="Shed",
    pitch="Climb and burn your way out of every card.",
    emblem="2C 7D XR TS",
    seats=range(2, 6),
    options=OPTIONS,
    presets=(
        Preset("classic", say("Classic"), {}),
        Preset("strict", say("Strict"), {"jokers": False, "seven_wild": False, "free_pickup": False}),
    ),
    make_rules=ShedRules,
    make_wording=ShedWording,
    make_tactics=ShedTactics,
    rules_page=rules_page,
    lessons=LESSONS,
    tallies={"burn": "Burns", "pickup": "Pick-ups"},
    scoring=Scoring.LOSSES,
)
