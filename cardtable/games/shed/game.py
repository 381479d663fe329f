"""Shed's entry in the catalogue."""

from cardtable.ai.tactics import AnyTactics
from cardtable.games.game import Game
from cardtable.games.shed.lessons import LESSONS
from cardtable.games.shed.offers import ShedOffers
from cardtable.games.shed.options import OPTIONS, PRESETS
from cardtable.games.shed.power_switches import rank_powers
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.rules_page import rules_page
from cardtable.games.shed.tabletop import ShedTabletop
from cardtable.games.shed.traits import ShedTraits
from cardtable.games.shed.wording import ShedWording
from cardtable.language import say, say_in
from cardtable.model.score import Scoring


def _tactics(rules: ShedRules) -> AnyTactics:
    from cardtable.games.shed.tactics import ShedTactics  # Late, for a quick launch.

    return ShedTactics(rules)


SHED = Game(
    id="shed",
    title="Shed",
    pitch=say("Climb and burn your way out of every card."),
    emblem="2C 7D XR TS",
    seats=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    make_rules=ShedRules,
    make_wording=ShedWording,
    make_tactics=_tactics,
    make_traits=ShedTraits,
    rules_page=rules_page,
    lessons=LESSONS,
    make_offers=ShedOffers,
    make_tabletop=ShedTabletop,
    felt=(22, 108, 72),
    backs={"emerald": "crimson"},
    tallies={"burn": say_in("how many", "Burns"), "pickup": say("Pick-ups")},
    scoring=Scoring.LOSSES,
    rank_powers=rank_powers,
    also_called=say("Also called Shithead, Palace and Karma"),
)
