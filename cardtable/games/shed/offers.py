"""How the moves of Shed and Please are entered."""

from collections.abc import Mapping, Sequence

from cardtable.games.offers import Offers
from cardtable.games.shed.moves import CHANCE, FLIP, FLIPS, PICKUP, UP
from cardtable.games.shed.rules import ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.games.turn import Arranging, Button, Choice, Form, Question, blind
from cardtable.language import say, say_count
from cardtable.model.card import Card, card_label, card_text, is_known
from cardtable.model.move import Move
from cardtable.model.pile import PILE, STOCK

_CHANCE = Button(
    "chance", say("Chance"), "draw", CHANCE, tip=say("Play the top of the stock, unseen (C)"), key="c"
)
_WHICH_UPCARD = Question(Form.CARDS, say("Which upcard goes with the pile?"))


class ShedOffers(Offers[ShedRules, ShedState]):
    sources = ("hand", "up", "down")
    draw = PICKUP

    def selects(self, move: Move) -> tuple[Card, ...]:
        if move.verb == FLIP:
            return (blind(move.choice),)
        return () if move.verb == PICKUP.verb else move.cards

    def attempt(self, state: ShedState, cards: Sequence[Card]) -> Move:
        return super().attempt(state, cards) if is_known(cards[0]) else FLIPS[blind(cards[0])]

    def steps(self, state: ShedState, move: Move) -> list[Choice]:
        if move.verb != PICKUP.verb:
            return []
        if len(self.rules.pickups(state)) > 1:
            card = move.cards[0]
            return [Choice(_WHICH_UPCARD, f"with {card_text(card)}", card_label(card), card=card)]
        if not self.rules.plays(state):
            return []
        detail = say_count(
            "You have a card that fits. The pile holds {count} card.",
            "You have a card that fits. The pile holds {count} cards.",
            len(state.pile),
        )
        return [
            Choice(
                Question(Form.WORDS, say("Pick up anyway?"), detail), "pick up", say("Pick up"), icon="pickup"
            )
        ]

    def buttons(self, state: ShedState, seat: int, *, asked: bool) -> list[Button]:
        return super().buttons(state, seat, asked=asked) + ([_CHANCE] if self.rules.chance else [])

    def taps(self, state: ShedState) -> Mapping[str, Move | str]:
        taps: dict[str, Move | str] = {} if self.rules.plays(state) else {PILE: PICKUP}
        if self.rules.chance:
            taps[STOCK] = CHANCE
        elif state.stock:
            taps[STOCK] = say("You draw back up to three cards after each play.")
        return {} if state.setting_up else taps

    def arranging(self, state: ShedState) -> Arranging | None:
        if not state.setting_up:
            return None
        return Arranging(UP, f"up{state.to_act}", say("face up"), 3, self.rules.swap_upcards)

    def ahead(self, state: ShedState, seat: int) -> ShedState | None:
        if not 0 < (seat - state.to_act) % self.rules.seats < state.setting_up:
            return None
        later = state.copy()
        later.to_act = seat
        return later
