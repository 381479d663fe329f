"""Face Off's entry in the catalogue."""

from cardtable.games.faceoff.lessons import LESSONS
from cardtable.games.faceoff.powers import rank_powers
from cardtable.games.faceoff.rules import FaceOffRules
from cardtable.games.faceoff.rules_page import rules_page
from cardtable.games.faceoff.tactics import FaceOffTactics
from cardtable.games.faceoff.traits import FaceOffTraits
from cardtable.games.faceoff.wording import FaceOffWording
from cardtable.games.game import Game
from cardtable.games.tabletop import AcesLow
from cardtable.language import say
from cardtable.model.options import Option, Preset

TO_A_FINISH = Preset(
    "to_a_finish",
    say("Play to a finish"),
    {"reshuffle": True},
    say("An empty stock is refilled from the pile, so somebody wins."),
)

FACE_OFF = Game(
    id="faceoff",
    title="Face Off",
    pitch=say("Match suit or rank. Every face card bites."),
    emblem="AD KC QS JH",
    seats=range(2, 5),
    options=(
        Option(
            "reshuffle",
            False,
            TO_A_FINISH.label,
            TO_A_FINISH.about,
        ),
    ),
    presets=(
        Preset("classic", say("Classic"), {}, say("When the stock runs out, the game is a draw.")),
        TO_A_FINISH,
    ),
    make_rules=FaceOffRules,
    make_wording=FaceOffWording,
    make_tactics=FaceOffTactics,
    make_traits=FaceOffTraits,
    rules_page=rules_page,
    lessons=LESSONS,
    make_tabletop=AcesLow,
    felt=(30, 78, 142),
    backs={"midnight": "crimson"},
    rank_powers=rank_powers,
    master_note=say("Plays as the expert: this game is mostly luck."),
    decisive_preset=TO_A_FINISH,
)
