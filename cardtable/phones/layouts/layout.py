"""A game's table as the page takes it: where the piles lie, and the taps that lead to each move."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Generic, NamedTuple

from cardtable.games.wording import R, Wording
from cardtable.language import say, say_count
from cardtable.model.card import Card, card_text, is_known
from cardtable.model.move import Move
from cardtable.model.pile import PILE, STOCK, hand_name
from cardtable.model.rules import S

Json = dict[str, Any]

ACES_HIGH, ACES_LOW = "23456789TJQKAX", "A23456789TJQKX"
_HEAPED = 3


class Choice(NamedTuple):
    """One answer to one question on the way to a move."""

    question: str
    label: str
    card: str = ""
    pile: str = ""
    """Set when the answer is a place on the table, which can be tapped too."""


class Action(NamedTuple):
    """A button for moves that need no card selected."""

    label: str
    icon: str = ""
    pile: str = ""
    """The pile whose tap means the same."""
    main: bool = False
    """Whether it lies in the corner, under the thumb."""


def faces(cards: Sequence[Card]) -> list[str | None]:
    return [card_text(card) if is_known(card) else None for card in cards]


def spot(pile: str, label: str, cards: Sequence[Card], icon: str = "", spread: int = 0) -> Json:
    """A pile in the middle. With none of its cards `spread` out to be read, it lies face down."""
    shown = faces(cards[-spread - _HEAPED :]) if spread else [None] * min(len(cards), _HEAPED)
    return {"pile": pile, "label": label, "icon": icon, "cards": shown, "spread": min(spread, len(cards))}


def stock_spot(cards: Sequence[Card]) -> Json:
    return spot(STOCK, say("Stock {count}", count=len(cards)), cards, "draw")


def pile_spot(cards: Sequence[Card], spread: int = 1) -> Json:
    return spot(PILE, say("Pile {count}", count=len(cards)), cards, "spade", spread)


class Layout(Generic[R, S]):
    """As it stands it serves any game with a stock and a pile. Its states are masked by a seat's view."""

    ranks = ACES_HIGH

    def __init__(self, rules: R, wording: Wording[R, S]) -> None:
        self.rules, self.wording = rules, wording
        self.note = cache(wording.card_note)

    def held(self, state: S, seat: int) -> str:
        """The pile that a seat plays from, which is shown large."""
        return hand_name(seat)

    def holding(self, state: S, seat: int) -> str:
        return say_count("{count} card", "{count} cards", len(state.hands[seat]))

    def rows(self, state: S, seat: int) -> list[Json]:
        """The piles that lie in front of a seat, the lowest first."""
        return []

    def spots(self, state: S) -> list[Json]:
        piles = state.piles()
        return [stock_spot(piles[STOCK]), pile_spot(piles[PILE])]

    def lanes(self, state: S, seat: int, names: Sequence[str]) -> list[Json]:
        return []

    def offered(self, state: S, moves: Sequence[Move]) -> Sequence[Move]:
        """The legal moves that are worth telling apart."""
        return moves

    def selects(self, move: Move) -> list[str]:
        """The cards to select for a move. One with none is an action."""
        return list(map(card_text, move.cards))

    def steps(self, state: S, move: Move) -> list[Choice]:
        """What is asked between the cards, or the action's button, and the move."""
        return []

    def action(self, state: S, move: Move) -> Action:
        if move != self.rules.fallback(state):
            return Action(self.wording.move_phrase(move))
        return Action(self.wording.fallback_label(state), "draw", STOCK, main=True)

    def ever_present(self, state: S, seat: int) -> list[Move]:
        """Actions that are shown even when they would be refused, so that they give nothing away."""
        return []

    def called(self, state: S, move: Move) -> Move | None:
        """What a move becomes while the call is switched on."""
        return None

    def extras(self, state: S, seat: int) -> Json:
        """Changes to how a turn is taken: see `Turn` in page/types.d.ts."""
        return {}
