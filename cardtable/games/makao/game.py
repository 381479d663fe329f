"""Makao's entry in the catalogue."""

from cardtable.games.game import Game
from cardtable.games.makao.lessons import LESSONS
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.rules_page import rules_page
from cardtable.games.makao.tactics import MakaoTactics
from cardtable.games.makao.wording import MakaoWording
from cardtable.language import say
from cardtable.model.options import Option, Preset

OPTIONS = (
    Option(
        "mixed_attacks", False, "Mixed attacks", "A 2, 3, K♥ or K♠ of the top card's suit answers an attack."
    ),
    Option("wild_queens", False, "Wild Queens", "A Queen fits anything, and anything fits a Queen."),
    Option("pairs", True, "Pairs", "Two of a rank may be played together, like three or four."),
    Option("play_drawn", False, "Play the drawn card", "A drawn card that fits may be played at once."),
    Option("plain_start", False, "Plain start", "The cut is repeated until it shows a plain card."),
)

MAKAO = Game(
    id="makao",
    title="Makao",
    pitch="Stack attacks, and remember to call.",
    emblem="3D JC AH KS",
    seats=range(2, 5),
    options=OPTIONS,
    presets=(
        Preset("classic", say("Classic"), {}),
        Preset(
            "polish_table",
            say("Polish table"),
            {
                "mixed_attacks": True,
                "wild_queens": True,
                "pairs": False,
                "play_drawn": True,
                "plain_start": True,
            },
        ),
    ),
    make_rules=MakaoRules,
    make_wording=MakaoWording,
    make_tactics=MakaoTactics,
    rules_page=rules_page,
    lessons=LESSONS,
    tallies={"macao": "Macao calls"},
)
