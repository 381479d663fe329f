"""What Win Lane, Win Game says."""

from collections.abc import Sequence

from cardtable.games.winlane.rules import LANE_NAMES, WinLaneRules, WinLaneState, total
from cardtable.games.wording import Remark, Wording
from cardtable.model.card import ACE, JOKER, Card, card_label, counted, rank_of
from cardtable.model.events import Event, Moved, Noted, Turned
from cardtable.model.move import Move

STORIES = {
    1: ("The Ferry Moon", "One seat is left on the last ferry out, and the dockmaster plays for it."),
    2: ("The Ember Belt", "Out of fuel and out of Jokers, you stake your cargo against a smuggler's tank."),
    3: ("The Last Lighthouse", "The keeper holds the higher cards, and the only chart that leads home."),
}
_NOTES = {ACE: "Counts one", JOKER: "Worth nothing, but doubles your total in its lane"}


def _lane(number: int) -> str:
    return f"the {LANE_NAMES[number]}'s lane"


class WinLaneWording(Wording[WinLaneRules, WinLaneState]):
    def prompt(self, state: WinLaneState) -> str:
        if self.rules.bursts:
            return f"Play to any lane: {counted(self.rules.burst_left(state))} left in this burst"
        return "Play a card to any lane"

    def card_note(self, card: Card) -> str:
        return _NOTES.get(rank_of(card), "")

    def remark(self, event: Event, names: Sequence[str]) -> Remark | None:
        if isinstance(event, Turned):
            return Remark(f"{card_label(event.card)} turns up in {_lane(int(event.pile[-1]))}.")
        return super().remark(event, names)

    def moved(self, event: Moved, name: str) -> Remark | None:
        return Remark(f"{name} plays face down to {_lane(int(event.target[-1]))}.")

    def noted(self, note: Noted, name: str) -> Remark | None:
        if note.kind == "lane_won":
            return Remark(f"{name} takes {_lane(note.value)}.", f"{LANE_NAMES[note.value]}'s lane!", "trophy")
        return Remark(f"Nobody takes {_lane(note.value)}: it is tied.")

    def move_phrase(self, move: Move) -> str:
        return f"{super().move_phrase(move)} to {_lane(move.choice)}"

    def final_score(self, state: WinLaneState, names: Sequence[str]) -> str:
        scores = zip(LANE_NAMES, state.lanes, strict=True)
        lanes = " · ".join(f"{name} {total(cards, 0)}–{total(cards, 1)}" for name, cards in scores)
        return f"{names[0]} v {names[1]}: {lanes}"

    def draw_reason(self) -> str:
        return "Neither player took two lanes."
