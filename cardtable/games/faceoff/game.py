"""Face Off's entry in the catalogue."""

from cardtable.games.faceoff.lessons import LESSONS
from cardtable.games.faceoff.options import OPTIONS, PRESETS, TO_A_FINISH
from cardtable.games.game import Game
from cardtable.language import say
from cardtable.model.late import Late

FACE_OFF = Game(
    id="faceoff",
    title="Face Off",
    pitch=say("Match suit or rank. Every face card bites."),
    emblem="AD KC QS JH",
    seats=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    make_rules=Late(f"{__package__}.rules", "FaceOffRules"),
    make_wording=Late(f"{__package__}.wording", "FaceOffWording"),
    make_tactics=Late(f"{__package__}.tactics", "FaceOffTactics"),
    make_traits=Late(f"{__package__}.traits", "FaceOffTraits"),
    rules_page=Late(f"{__package__}.rules_page", "rules_page"),
    lessons=LESSONS,
    make_tabletop=Late("cardtable.games.tabletop", "AcesLow"),
    felt=(30, 78, 142),
    backs={"midnight": "crimson"},
    rank_powers=Late(f"{__package__}.powers", "rank_powers"),
    master_note=say("Plays as the expert: this game is mostly luck."),
    decisive_preset=TO_A_FINISH,
)
