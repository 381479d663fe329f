"""Face Off's entry in the catalogue."""

from cardtable.games.faceoff.lessons import LESSONS
from cardtable.games.faceoff.rules import FaceOffRules
from cardtable.games.faceoff.rules_page import rules_page
from cardtable.games.faceoff.tactics import FaceOffTactics
from cardtable.games.faceoff.wording import FaceOffWording
from cardtable.games.game import Game
from cardtable.model.options import Option

TO_A_FINISH = "Play to a finish"

FACE_OFF = Game(
    id="faceoff",
    title="Face Off",
    pitch="Match suit or rank. Every face card bites.",
    emblem="AD KC QS JH",
    seats=range(2, 5),
    options=(
        Option(
            "reshuffle", False, TO_A_FINISH, "An empty stock is refilled from the pile, so somebody wins."
        ),
    ),
    presets={"Classic": {}, TO_A_FINISH: {"reshuffle": True}},
    make_rules=FaceOffRules,
    make_wording=FaceOffWording,
    make_tactics=FaceOffTactics,
    rules_page=rules_page,
    lessons=LESSONS,
    decisive_preset=TO_A_FINISH,
)
