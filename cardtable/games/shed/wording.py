"""What Shed and Please say."""

from cardtable.games.shed.rules import FLIP, PICKUP, UP, ShedRules
from cardtable.games.shed.state import ShedState
from cardtable.games.wording import Remark, Wording
from cardtable.model.card import JOKER, Card, card_label, cards_label, counted, rank_of
from cardtable.model.events import Moved, Noted, Why
from cardtable.model.move import Move
from cardtable.model.pile import is_hand

DEADLOCK_WARNING_MOVES = 10


def deadlock_warning(rules: ShedRules, state: ShedState) -> str:
    left = rules.stale_limit - state.stale
    if left > DEADLOCK_WARNING_MOVES:
        return ""
    return f"Deadlock in {counted(left, 'move')}" if left > 0 else "Deadlock: the next pick-up burns"


class ShedWording(Wording[ShedRules, ShedState]):
    def prompt(self, state: ShedState) -> str:
        seat = state.to_act
        if state.setting_up:
            swap = "To swap, tap a card in hand and an upcard"
            return swap if self.rules.swap_upcards else "Tap three cards to lay face up for the end"
        if not state.hands[seat] and not state.ups[seat]:
            return "Flip a downcard"
        if not self.rules.plays(state):
            return "Nothing fits: pick up the pile"
        demand = self.rules.ladder.demand(state.pile)
        if state.pile and rank_of(state.pile[-1]) == JOKER:
            return f"Play {demand or 'a plain card'}, no magical cards"
        return f"Play {demand or 'any card'}"

    def card_note(self, card: Card) -> str:
        rank, ladder = rank_of(card), self.rules.ladder
        if rank == JOKER:
            return "Goes on anything, is seen through, and bars magical cards"
        if rank == 10:
            return "Burns the pile, and you play again"
        if rank == 2:
            return "Resets the pile, and you play again" if self.rules.two_again else "Resets the pile"
        if rank in ladder.transparent:
            return "Transparent: the card beneath is still the one to beat"
        if rank != 7:
            return ""
        after = f"next play must be {ladder.demand([card])}"
        if rank in ladder.magical:
            return f"Magical: the {after}"
        return "" if ladder.after_seven == "normal" else f"The {after}"

    def noted(self, note: Noted, name: str) -> Remark | None:
        match note.kind:
            case "ready":
                return Remark(f"{name} is ready.")
            case "burn":
                return Remark(f"{name} burns {counted(note.value)}.", "Burn!", "flame")
            case "deadlock":
                return Remark(f"Deadlock: the pile burns instead of going to {name}.", "Deadlock", "flame")
            case "again":
                return Remark(f"{name} plays again.", "Again!", "replay")
            case "misfit":
                return Remark(f"{card_label(note.value)} does not fit.", "No fit", "close")
        return None

    def moved(self, event: Moved, name: str) -> Remark | None:
        if event.why is Why.FLIP:
            return Remark(f"{name} flips {cards_label(event.cards)}.")
        if event.why is Why.ARRANGE:
            done = "takes {} into the hand" if is_hand(event.target) else "lays {} face up"
            return Remark(f"{name} {done.format(cards_label(event.cards))}.")
        return super().moved(event, name)

    def move_phrase(self, move: Move) -> str:
        if move.verb == UP:
            return f"Lay {cards_label(move.cards)} face up"
        if move.verb == FLIP:
            return "Flip a downcard"
        return "Pick up the pile" if move == PICKUP else super().move_phrase(move)

    def fallback_label(self, state: ShedState) -> str:
        return "Pick up"
