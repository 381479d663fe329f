"""What Face Off says."""

from collections.abc import Sequence

from cardtable.games.faceoff.effects import Exhausted, Hit, Stacked
from cardtable.games.faceoff.powers import powers_under
from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching import NOTHING_FITS, PASS, PLAY_OR_PASS, match_request
from cardtable.games.wording import Badge, Remark, Wording
from cardtable.language import say, say_count, say_in
from cardtable.model.card import Card, card_label, is_known, rank_name, rank_of
from cardtable.model.cues import Cue
from cardtable.model.events import Effect
from cardtable.model.move import Move

_DIRECTIONS = {1: Badge(say("Clockwise"), "clockwise"), -1: Badge(say("Anticlockwise"), "anticlockwise")}


class FaceOffWording(Wording[FaceOffRules, FaceOffState]):
    def prompt(self, state: FaceOffState) -> str:
        last = state.hands[state.to_act][-1]
        may_play = self.rules.plays(state) or not is_known(last)
        if state.attack and may_play:
            return self.request(state)
        if state.attack:
            return say_count("No answer: take {count} card", "No answer: take {count} cards", state.attack)
        if state.drawn and is_known(last) and not self.rules.plays(state):
            return say("You drew {card:acc}, which does not fit", card=card_label(last))
        if state.drawn and is_known(last):
            return say("You drew {card:acc}: play it or pass", card=card_label(last))
        if may_play:
            return match_request(state.pile[-1])
        if state.stock or self.rules.reshuffle:
            return NOTHING_FITS
        return say("Nothing fits and the stock is empty: drawing ends the game")

    def request(self, state: FaceOffState) -> str:
        top = state.pile[-1]
        if state.attack:
            return say(
                "Take {total} or answer with {rank:a}", total=state.attack, rank=rank_name(rank_of(top))
            )
        return PLAY_OR_PASS if state.drawn else match_request(top)

    def badges(self, state: FaceOffState) -> list[Badge]:
        found = []
        if self.rules.seats > 2:
            found.append(_DIRECTIONS[state.direction])
        if state.attack:
            found.append(Badge(say("Attack: take {total}", total=state.attack), "bolt", alarm=True))
        if not state.stock and not self.rules.reshuffle:
            found.append(Badge(say("Stock empty: any draw ends the game"), "warning", alarm=True))
        return found

    def seat_badges(self, state: FaceOffState, seat: int) -> list[Badge]:
        if not state.attack or seat != state.to_act:
            return []
        return [Badge(self.fallback_label(state), "bolt", alarm=True, short=str(state.attack))]

    def move_phrase(self, move: Move) -> str:
        return say_in("keep a drawn card", "Pass") if move == PASS else super().move_phrase(move)

    def fallback_label(self, state: FaceOffState) -> str:
        if state.attack:
            return say("Take {total}", total=state.attack)
        return self.move_phrase(PASS) if state.drawn else super().fallback_label(state)

    def card_note(self, card: Card) -> str:
        power = powers_under(self.rules.options).get(rank_of(card))
        return power.help if power else ""

    def effect(self, effect: Effect, names: Sequence[str]) -> Remark | None:
        name = names[effect.seat]
        match effect:
            case Hit(count=count):
                line = say("{name} must draw {total} and is skipped.", name=name, total=count)
                return Remark(line, say("Draw {total}!", total=count), "bolt", Cue.BURN)
            case Stacked(total=total):
                line = say("{name} must take {total} or pass it on.", name=name, total=total)
                return Remark(line, f"+{total}", "bolt", Cue.BURN)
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
