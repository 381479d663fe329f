"""Face Off's entry in the catalogue."""

from cardtable.ai.tactics import AnyTactics
from cardtable.games.faceoff.lessons import LESSONS
from cardtable.games.faceoff.options import OPTIONS, PRESETS, TO_A_FINISH
from cardtable.games.faceoff.powers import rank_powers
from cardtable.games.faceoff.rules import FaceOffRules
from cardtable.games.faceoff.rules_page import rules_page
from cardtable.games.faceoff.traits import FaceOffTraits
from cardtable.games.faceoff.wording import FaceOffWording
from cardtable.games.game import Game
from cardtable.games.tabletop import AcesLow
from cardtable.language import say


def _tactics(rules: FaceOffRules) -> AnyTactics:
    from cardtable.games.faceoff.tactics import FaceOffTactics  # Late, for a quick launch.

    return FaceOffTactics(rules)


FACE_OFF = Game(
    id="faceoff",
    title="Face Off",
    pitch=say("Match suit or rank. Every face card bites."),
    emblem="AD KC QS JH",
    seats=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    make_rules=FaceOffRules,
    make_wording=FaceOffWording,
    make_tactics=_tactics,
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
