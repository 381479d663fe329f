"""What Makao says."""

from cardtable.games.makao.fitting import ATTACKS, DEFENDING_KINGS, KING_OF_SPADES
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import NO_SUIT, MakaoState
from cardtable.games.wording import Remark, Wording
from cardtable.model.card import (
    ACE,
    JACK,
    QUEEN,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    card_label,
    counted,
    is_known,
    rank_name,
    rank_of,
)
from cardtable.model.cues import Cue
from cardtable.model.events import Noted
from cardtable.model.move import NO_CHOICE, Move


class MakaoWording(Wording[MakaoRules, MakaoState]):
    def prompt(self, state: MakaoState) -> str:
        drawn = state.hands[state.to_act][-1]
        if state.drawn and is_known(drawn):
            return f"You drew {card_label(drawn)}: play it or pass"
        pending = state.attack or state.skips or state.demand or state.called_suit != NO_SUIT
        if not (pending or self.rules.plays(state)):
            return "Nothing fits: draw a card"
        return self.rules.fitting.request(state)

    def card_note(self, card: Card) -> str:
        if card == KING_OF_SPADES:
            return "The previous player takes five cards"
        if card in ATTACKS:
            return f"The next player takes {ATTACKS[card]} cards"
        if card in DEFENDING_KINGS:
            return "Cancels a King's attack"
        notes = {4: "The next player misses a turn", JACK: "Demands a rank", ACE: "Calls a suit"}
        if self.rules.fitting.wild_queens:
            notes[QUEEN] = "Goes on anything, and anything goes on it"
        return notes.get(rank_of(card), "")

    def noted(self, note: Noted, name: str) -> Remark | None:
        value = note.value
        match note.kind:
            case "attack":
                return Remark(f"{name} attacks for {value}.", f"+{value}", "bolt", Cue.BURN)
            case "attack_back":
                return Remark(f"{name} attacks backwards for {value}.", f"+{value} back", "reverse", Cue.BURN)
            case "cancel":
                return Remark(f"{name} cancels the attack.", "Blocked!", "skip")
            case "skips":
                return Remark(f"The next player must miss {counted(value, 'turn')}.", f"Miss {value}", "wait")
            case "waits":
                return Remark(f"{name} must wait {counted(value, 'turn')}.", "Waits", "wait")
            case "missed":
                return Remark(f"{name} misses a turn.", "Misses a turn", "wait")
            case "suit":
                return Remark(
                    f"{name} calls {SUIT_NAMES[value]}.", f"{SUIT_SYMBOLS[value]} {SUIT_NAMES[value]}"
                )
            case "demand" if value:
                return Remark(f"{name} demands {rank_name(value)}s.", f"{rank_name(value)}s!")
            case "demand":
                return Remark(f"{name} demands nothing.")
            case "macao":
                return Remark(f"{name} calls Macao!", "Macao!", "star")
            case "missed_call":
                return Remark(f"{name} did not call Macao.", "No call!", "warning")
            case "pass":
                return Remark(f"{name} passes.")
            case "nothing_left":
                return Remark(f"There is no card left for {name} to draw.")
        return None

    def move_phrase(self, move: Move) -> str:
        phrase = super().move_phrase(move)
        if move.choice == NO_CHOICE:
            return phrase
        if rank_of(move.cards[0]) == ACE:
            return f"{phrase} and call {SUIT_NAMES[move.choice]}"
        return f"{phrase} and demand {f'{rank_name(move.choice)}s' if move.choice else 'nothing'}"

    def fallback_label(self, state: MakaoState) -> str:
        return f"Take {state.attack}" if state.attack else self.rules.fallback(state).verb.capitalize()
