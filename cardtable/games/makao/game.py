"""Makao's entry in the catalogue."""

from cardtable.ai.tactics import AnyTactics
from cardtable.games.game import Game
from cardtable.games.makao.effects import CalledMacao
from cardtable.games.makao.lessons import LESSONS
from cardtable.games.makao.offers import MakaoOffers
from cardtable.games.makao.options import OPTIONS, PRESETS
from cardtable.games.makao.powers import rank_powers
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.rules_page import rules_page
from cardtable.games.makao.traits import MakaoTraits
from cardtable.games.makao.wording import MakaoWording
from cardtable.language import say


def _tactics(rules: MakaoRules) -> AnyTactics:
    from cardtable.games.makao.tactics import MakaoTactics  # Late, for a quick launch.

    return MakaoTactics(rules)


MAKAO = Game(
    id="makao",
    title="Makao",
    pitch=say("Stack attacks, and remember to call."),
    emblem="3D JC AH KS",
    seats=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    make_rules=MakaoRules,
    make_wording=MakaoWording,
    make_tactics=_tactics,
    make_traits=MakaoTraits,
    rules_page=rules_page,
    lessons=LESSONS,
    make_offers=MakaoOffers,
    felt=(88, 48, 128),
    tallies={CalledMacao.kind: say("Makao calls")},
    rank_powers=rank_powers,
)
