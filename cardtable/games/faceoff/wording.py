"""What Face Off says."""

from cardtable.games.faceoff.rules import FaceOffRules, FaceOffState
from cardtable.games.matching import match_words
from cardtable.games.wording import Remark, Wording
from cardtable.model.card import ACE, JACK, KING, QUEEN, Card, counted, rank_of
from cardtable.model.cues import Cue
from cardtable.model.events import Noted

_NOTES = {
    ACE: "Skips the next player",
    KING: "Reverses the direction of play",
    QUEEN: "The next player draws two and is skipped",
    JACK: "The next player draws four and is skipped",
}


def direction_name(direction: int) -> str:
    return "clockwise" if direction > 0 else "anticlockwise"


class FaceOffWording(Wording[FaceOffRules, FaceOffState]):
    def prompt(self, state: FaceOffState) -> str:
        if self.rules.plays(state):
            return f"Play {match_words(state.pile[-1])}"
        if state.stock or self.rules.reshuffle:
            return "Nothing fits: draw a card"
        return "Nothing fits and the stock is empty: drawing ends the game"

    def card_note(self, card: Card) -> str:
        return _NOTES.get(rank_of(card), "")

    def noted(self, note: Noted, name: str) -> Remark | None:
        match note.kind:
            case "skip":
                return Remark(f"{name} is skipped.", "Skipped!", "skip")
            case "reverse":
                return Remark(f"Play now goes {direction_name(note.value)}.", "Reverse!", "reverse")
            case "hit":
                line = f"{name} must draw {note.value} and is skipped."
                return Remark(line, f"Draw {note.value}!", "bolt", Cue.BURN)
            case "exhausted":
                return Remark(
                    f"The stock cannot give {name} {counted(note.value)}.", "Stock empty", "warning"
                )
        return None

    def draw_reason(self) -> str:
        return "A player had to draw more cards than the stock held, so nobody wins."
