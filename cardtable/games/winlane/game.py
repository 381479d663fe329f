"""Win Lane, Win Game's entry in the catalogue."""

from cardtable.games.game import Game
from cardtable.games.winlane.lessons import LESSONS
from cardtable.language import say
from cardtable.model.late import Late
from cardtable.model.options import Option, Preset
from cardtable.model.portraits import SPACEFARERS
from cardtable.model.result import Scoring

STORIES = {
    1: (
        say("The Ferry Moon"),
        say("One seat is left on the last ferry out, and the dockmaster plays for it."),
    ),
    2: (
        say("The Ember Belt"),
        say("Out of fuel and out of Jokers, you stake your cargo against a smuggler's tank."),
    ),
    3: (
        say("The Last Lighthouse"),
        say("The keeper holds the higher cards, and the only chart that leads home."),
    ),
}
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
    make_rules=Late(f"{__package__}.rules", "WinLaneRules"),
    make_wording=Late(f"{__package__}.wording", "WinLaneWording"),
    make_tactics=Late(f"{__package__}.tactics", "WinLaneTactics"),
    make_traits=Late(f"{__package__}.traits", "WinLaneTraits"),
    rules_page=Late(f"{__package__}.rules_page", "rules_page"),
    lessons=LESSONS,
    make_offers=Late(f"{__package__}.offers", "WinLaneOffers"),
    make_tabletop=Late(f"{__package__}.tabletop", "WinLaneTabletop"),
    felt=(18, 92, 110),
    level_option="level",
    stories=STORIES,
    characters=dict(zip(STORIES, SPACEFARERS, strict=True)),
    scoring=Scoring.WINS,
    lead_matters=True,
)
