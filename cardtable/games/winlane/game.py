"""Win Lane, Win Game's entry in the catalogue."""

from cardtable.ai.tactics import AnyTactics
from cardtable.games.game import Game
from cardtable.games.winlane.lessons import LESSONS
from cardtable.games.winlane.offers import WinLaneOffers
from cardtable.games.winlane.rules import WinLaneRules
from cardtable.games.winlane.rules_page import rules_page
from cardtable.games.winlane.tabletop import WinLaneTabletop
from cardtable.games.winlane.traits import WinLaneTraits
from cardtable.games.winlane.wording import STORIES, WinLaneWording
from cardtable.language import say
from cardtable.model.options import Option, Preset
from cardtable.model.portraits import SPACEFARERS
from cardtable.model.score import Scoring

OPTIONS = (
    Option(
        "level",
        1,
        say("Level"),
        say("1: even hands. 2: no Jokers. 3: the second seat holds 2 to 7."),
        tuple((level, str(level)) for level in STORIES),
    ),
    Option("bursts", False, say("Bursts"), say("Turns are 2, 3, 2, 2, 2 and 1 cards. Level 1 only.")),
)


def _tactics(rules: WinLaneRules) -> AnyTactics:
    from cardtable.games.winlane.tactics import WinLaneTactics  # Late, for a quick launch.

    return WinLaneTactics(rules)


WIN_LANE = Game(
    id="winlane",
    title="Win Lane, Win Game",
    pitch=say("Six cards, three lanes, one bluff. Take two lanes."),
    emblem="5H XB AS KH",
    seats=range(2, 3),
    options=OPTIONS,
    presets=(
        Preset("classic", say("Classic"), {}, say("One card a turn.")),
        Preset("bursts", say("Bursts"), {"bursts": True}, say("Up to three cards a turn.")),
    ),
    make_rules=WinLaneRules,
    make_wording=WinLaneWording,
    make_tactics=_tactics,
    make_traits=WinLaneTraits,
    rules_page=rules_page,
    lessons=LESSONS,
    make_offers=WinLaneOffers,
    make_tabletop=WinLaneTabletop,
    felt=(18, 92, 110),
    level_option="level",
    stories=STORIES,
    characters=dict(zip(STORIES, SPACEFARERS, strict=True)),
    scoring=Scoring.WINS,
    lead_matters=True,
)
