"""Makao's entry in the catalogue."""

from cardtable.games.game import Game
from cardtable.games.makao.lessons import LESSONS
from cardtable.games.makao.options import OPTIONS, PRESETS
from cardtable.language import say
from cardtable.model.late import Late

MAKAO = Game(
    id="makao",
    title="Makao",
    pitch=say("Stack attacks, and remember to call."),
    emblem="3D JC AH KS",
    seats=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    make_rules=Late(f"{__package__}.rules", "MakaoRules"),
    make_wording=Late(f"{__package__}.wording", "MakaoWording"),
    make_tactics=Late(f"{__package__}.tactics", "MakaoTactics"),
    make_traits=Late(f"{__package__}.traits", "MakaoTraits"),
    rules_page=Late(f"{__package__}.rules_page", "rules_page"),
    lessons=LESSONS,
    make_offers=Late(f"{__package__}.offers", "MakaoOffers"),
    felt=(88, 48, 128),
    tallies={"macao": say("Makao calls")},
    rank_powers=Late(f"{__package__}.powers", "rank_powers"),
)
