"""What Face Off says."""

from collections.abc import Sequence

from cardtable.games.faceoff.effects import Exhausted, Hit
from cardtable.games.faceoff.powers import POWERS
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching import NOTHING_FITS, match_request
from cardtable.games.wording import Badge, Remark, Wording
from cardtable.language import say, say_count
from cardtable.model.card import Card, is_known, rank_of
from cardtable.model.cues import Cue
from cardtable.model.events import Effect

_DIRECTIONS = {1: Badge(say("Clockwise"), "clockwise"), -1: Badge(say("Anticlockwise"), "anticlockwise")}


class FaceOffWording(Wording[FaceOffRules, FaceOffState]):
    def prompt(self, state: FaceOffState) -> str:
        if self.rules.plays(state) or not is_known(state.hands[state.to_act][-1]):
            return match_request(state.pile[-1])
        if state.stock or self.rules.reshuffle:
            return NOTHING_FITS
        return say("Nothing fits and the stock is empty: drawing ends the game")

    def badges(self, state: FaceOffState) -> list[Badge]:
        found = []
        if self.rules.seats > 2:
            found.append(_DIRECTIONS[state.direction])
        if not state.stock and not self.rules.reshuffle:
            found.append(Badge(say("Stock empty: any draw ends the game"), "warning", alarm=True))
        return found

    def card_note(self, card: Card) -> str:
        power = POWERS.get(rank_of(card))
        return power.help if power else ""

    def effect(self, effect: Effect, names: Sequence[str]) -> Remark | None:
        name = names[effect.seat]
        match effect:
            case Hit(count=count):
                line = say("{name} must draw {total} and is skipped.", name=name, total=count)
                return Remark(line, say("Draw {total}!", total=count), "bolt", Cue.BURN)
            case Exhausted(count=count):
                line = say_count(
                    "The stock cannot give {name} {count} card.",
                    "The stock cannot give {name} {count} cards.",
                    count,
                    name=name,
                )
                return Remark(line, say("Stock empty"), "warning")
        return super().effect(effect, names)

    def draw_reason(self) -> str:
        return say("A player had to draw more cards than the stock held, so nobody wins.")
