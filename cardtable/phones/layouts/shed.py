"""Shed and Please on a phone."""

from cardtable.games.shed.moves import CHANCE, FLIP, PICKUP, UP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import BURNED, ShedState
from cardtable.language import say, say_count
from cardtable.model.card import card_label, card_text, rank_of
from cardtable.model.move import Move
from cardtable.model.pile import PILE, STOCK, hand_name
from cardtable.phones.layouts.layout import Action, Choice, Json, Layout, faces, pile_spot, spot, stock_spot

_UPCARDS = 3


class ShedLayout(Layout[ShedRules, ShedState]):
    def held(self, state: ShedState, seat: int) -> str:
        if state.hands[seat] or not state.cards_left(seat):
            return hand_name(seat)
        return f"up{seat}" if state.ups[seat] else f"down{seat}"

    def rows(self, state: ShedState, seat: int) -> list[Json]:
        return [
            {
                "pile": f"down{seat}",
                "label": _downcards(len(state.downs[seat])),
                "cards": faces(state.downs[seat]),
            },
            {"pile": f"up{seat}", "label": say("Upcards"), "cards": faces(state.ups[seat])},
        ]

    def spots(self, state: ShedState) -> list[Json]:
        burned = spot(BURNED, say("Burned {count}", count=len(state.burned)), state.burned, "flame")
        return [stock_spot(state.stock), pile_spot(state.pile, self._telling(state)), burned]

    def _telling(self, state: ShedState) -> int:
        """How many cards it takes to show the card to beat, and the run of equal ranks on top."""
        ranks = list(map(rank_of, reversed(state.pile)))
        seen_through = next(
            (n for n, rank in enumerate(ranks) if rank not in self.rules.powers.transparent), len(ranks)
        )
        alike = next((n for n, rank in enumerate(ranks) if rank != ranks[0]), len(ranks))
        return max(seen_through + 1, alike)

    def selects(self, move: Move) -> list[str]:
        if move.verb == FLIP:
            return [f"?{move.choice}"]
        return [] if move.verb == PICKUP.verb else super().selects(move)

    def steps(self, state: ShedState, move: Move) -> list[Choice]:
        if move.verb != PICKUP.verb:
            return []
        if move.cards:
            question = say("Which upcard do you pick up with the pile?")
            return [Choice(question, card_label(move.cards[0]), card_text(move.cards[0]))]
        if self.rules.plays(state):
            return [Choice(say("You have a card that fits. Pick up anyway?"), self.wording.move_phrase(move))]
        return []

    def action(self, state: ShedState, move: Move) -> Action:
        if move == CHANCE:
            return Action(self.wording.move_phrase(move), "draw", STOCK)
        label = self.wording.fallback_label(state)
        return (
            Action(label, "pickup", PILE, main=True)
            if move.verb == PICKUP.verb
            else Action(label, "pass", main=True)
        )

    def extras(self, state: ShedState, seat: int) -> Json:
        if not (state.setting_up and state.to_act == seat):
            return {}
        tray = {"pile": f"{UP}{seat}", "label": say("face up"), "count": _UPCARDS}
        return {"arrange": tray, "confirm": say("Ready")}


def _downcards(count: int) -> str:
    return say_count("{count} downcard", "{count} downcards", count)
