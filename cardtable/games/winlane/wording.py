"""What Win Lane, Win Game says."""

from collections.abc import Sequence

from cardtable.games.winlane.effects import LaneTied, LaneWon
from cardtable.games.winlane.rules import LANE_NAMES, WinLaneRules, WinLaneState, totals
from cardtable.games.wording import Remark, Wording
from cardtable.language import joined, say, say_count
from cardtable.model.card import ACE, JOKER, Card, card_label, cards_label, rank_of
from cardtable.model.events import Effect, Event, Moved, Turned
from cardtable.model.move import Move

_NOTES = {ACE: say("Counts one"), JOKER: say("Worth nothing, but doubles your total in its lane")}


class WinLaneWording(Wording[WinLaneRules, WinLaneState]):
    def prompt(self, state: WinLaneState) -> str:
        if self.rules.bursts:
            return say_count(
                "Play to any lane: {count} card left in this burst",
                "Play to any lane: {count} cards left in this burst",
                self.rules.burst_left(state),
            )
        return say("Play a card to any lane")

    request = prompt

    def card_note(self, card: Card) -> str:
        return _NOTES.get(rank_of(card), "")

    def remark(self, event: Event, names: Sequence[str]) -> Remark | None:
        if isinstance(event, Turned):
            card, lane = card_label(event.card), LANE_NAMES[int(event.pile[-1])]
            return Remark(say("{card} turns up in the {lane}'s lane.", card=card, lane=lane))
        return super().remark(event, names)

    def moved(self, event: Moved, name: str) -> Remark | None:
        lane = LANE_NAMES[int(event.target[-1])]
        return Remark(say("{name} plays face down to the {lane}'s lane.", name=name, lane=lane))

    def effect(self, effect: Effect, names: Sequence[str]) -> Remark | None:
        match effect:
            case LaneWon(seat=seat, lane=lane):
                line = say("{name} takes the {lane}'s lane.", name=names[seat], lane=LANE_NAMES[lane])
                return Remark(line, say("{lane}'s lane!", lane=LANE_NAMES[lane]), "trophy")
            case LaneTied(lane=lane):
                return Remark(say("Nobody takes the {lane}'s lane: it is tied.", lane=LANE_NAMES[lane]))
        return super().effect(effect, names)

    def move_phrase(self, move: Move) -> str:
        return say(
            "Play {cards} to the {lane}'s lane", cards=cards_label(move.cards), lane=LANE_NAMES[move.choice]
        )

    def final_score(self, state: WinLaneState, names: Sequence[str]) -> str:
        scores = [
            say("{lane} {first}–{second}", lane=lane, first=first, second=second)
            for lane, (first, second) in zip(LANE_NAMES, map(totals, state.lanes), strict=True)
        ]
        return say(
            "{first} v {second}: {scores}", first=names[0], second=names[1], scores=joined(scores, " · ")
        )

    def draw_reason(self) -> str:
        return say("Neither player took two lanes.")
