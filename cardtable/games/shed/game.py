"""Shed's entry in the catalogue."""

from cardtable.games.game import Game
from cardtable.games.shed.lessons import LESSONS
from cardtable.games.shed.options import OPTIONS, PRESETS
from cardtable.language import say, say_in
from cardtable.model.late import Late
from cardtable.model.result import Scoring

SHED = Game(
    id="shed",
    title="Shed",
    pitch=say("Climb and burn your way out of every card."),
    emblem="2C 7D XR TS",
    seats=range(2, 9),
    options=OPTIONS,
    presets=PRESETS,
    make_rules=Late(f"{__package__}.rules", "ShedRules"),
    make_wording=Late(f"{__package__}.wording", "ShedWording"),
    make_tactics=Late(f"{__package__}.tactics", "ShedTactics"),
    make_traits=Late(f"{__package__}.traits", "ShedTraits"),
    rules_page=Late(f"{__package__}.rules_page", "rules_page"),
    lessons=LESSONS,
    make_offers=Late(f"{__package__}.offers", "ShedOffers"),
    make_tabletop=Late(f"{__package__}.tabletop", "ShedTabletop"),
    felt=(22, 108, 72),
    backs={"emerald": "crimson"},
    tallies={"burn": say_in("how many", "Burns"), "pickup": say("Pick-ups")},
    scoring=Scoring.LOSSES,
    rank_powers=Late(f"{__package__}.power_switches", "rank_powers"),
    also_called=say("Also called Shithead, Palace and Karma"),
)
