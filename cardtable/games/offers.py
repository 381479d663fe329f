"""How a game's moves are entered. Mouse, keyboard and phone all walk the `Turn` that this gives."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic

from cardtable.games.turn import Arranging, Button, Call, Choice, Form, Offer, Question, Turn
from cardtable.games.wording import R, Wording
from cardtable.language import say
from cardtable.model.card import JOKER, SUIT_NAMES, SUIT_SYMBOLS, Card, rank_of, suit_of
from cardtable.model.events import NOBODY, Event
from cardtable.model.move import DRAW, PLAY, Move
from cardtable.model.pile import STOCK
from cardtable.model.rules import S

STRICT_SECONDS = 3
_ICONS = ("draw", "wait", "pass", "pickup")
"""The verbs that have an icon of their own name."""
_WHICH = Question(Form.WORDS, say("Which move?"))
_WHICH_SUIT = Question(Form.SUITS, say("Call a suit"))


class Offers(Generic[R, S]):
    """As it stands it serves any game of playing cards from a hand and drawing. Its states are masked."""

    sources: tuple[str, ...] = ("hand",)
    """The kinds of pile that a seat plays from, in the order that it empties them."""
    draw = Move(DRAW)
    """What the corner button is for while the rules have no fallback."""
    interruptions: tuple[Move, ...] = ()
    """Moves that anybody may make on behalf of the seat to act."""
    call: Call | None = None

    def __init__(self, rules: R, wording: Wording[R, S]) -> None:
        self.rules, self.wording = rules, wording

    def offered(self, state: S) -> list[Move]:
        """The legal moves that are worth telling apart."""
        moves: list[Move] = self.rules.legal(state)
        return moves

    def selects(self, move: Move) -> tuple[Card, ...]:
        """The cards to select for a move."""
        return move.cards

    def attempt(self, state: S, cards: Sequence[Card]) -> Move:
        """What is meant by a selection that is not on offer, so that the rules can say why not."""
        return Move(PLAY, tuple(cards))

    def steps(self, state: S, move: Move) -> list[Choice]:
        """What is asked between the cards, or the button, and the move."""
        return []

    def buttons(self, state: S, seat: int, *, asked: bool) -> list[Button]:
        """Those on show, with moves behind them or not. A legal move that has none is given one."""
        move = (self.rules.fallback(state) if asked else None) or self.draw
        label = self.wording.fallback_label(state if asked else self.rules.blank())
        return [
            Button("pick up", label, move.verb if move.verb in _ICONS else DRAW, move, main=True, key="p")
        ]

    def taps(self, state: S) -> Mapping[str, Move | str]:
        """See `Turn.taps`."""
        return {STOCK: self.draw}

    def arranging(self, state: S) -> Arranging | None:
        return None

    def ahead(self, state: S, seat: int) -> S | None:
        """The position with `seat` to act, if nothing that others do first can change its choice."""
        return None

    def may_interrupt(self, state: S, seat: int | None = None) -> bool:
        """Whether `seat`, or anybody, is offered the interruptions. It reads only public facts."""
        return False

    def credited(self, event: Event, seat: int) -> Event:
        """An event of an interruption, as it is told when `seat` made it on another's behalf."""
        return event

    def is_blind(self, pile: str) -> bool:
        """Whether a pile's cards are selected by their places, unseen."""
        return self.rules.witness(pile) == NOBODY

    def held(self, state: S, seat: int) -> str:
        piles, names = state.piles(), [f"{kind}{seat}" for kind in self.sources]
        return next((name for name in names if piles[name]), names[0])

    def turn(self, state: S, seat: int, calling: str, *, asked: bool) -> Turn:
        """`calling` is the table's setting for the call: "button", "automatic" or "strict"."""
        state = (self.ahead(state, seat) if asked else None) or state
        switch = self.call if self.call and self.call.switched and calling != "automatic" else None
        moves = [move for move in self.offered(state) if move not in self.interruptions] if asked else []
        moves += self.interruptions if self.may_interrupt(state, seat) else ()
        offers = self._told_apart(list(self._offers(state, moves, calling)))
        buttons = self.buttons(state, seat, asked=asked)
        for move in (offer.move for offer in offers if not offer.cards):
            if all(button.move.verb != move.verb for button in buttons):
                buttons.append(Button(move.verb, self.wording.move_phrase(move), "play", move))
        taps, arranging = (self.taps(state), self.arranging(state)) if asked else ({}, None)
        return Turn(self.held(state, seat), buttons, switch, offers, taps, arranging)

    def _offers(self, state: S, moves: Sequence[Move], calling: str) -> Iterator[Offer]:
        call, forgetful = self.call, {move._replace(announced=False) for move in moves if move.announced}
        for move in moves:
            if move in forgetful:
                continue
            offer = Offer(move, self.selects(move), tuple(self.steps(state, move)))
            if not (call and move.announced) or calling == "automatic":
                yield offer
            elif call.switched:
                yield offer._replace(move=move._replace(announced=False), called=move)
            else:
                late = move._replace(announced=False) if calling == "strict" else None
                question = Question(
                    Form.CALL, say("This play leaves you one card."), seconds=STRICT_SECONDS if late else 0
                )
                yield offer._replace(steps=(*offer.steps, Choice(question, call.id, call.word)), late=late)

    def _told_apart(self, offers: Sequence[Offer]) -> list[Offer]:
        """Moves that are left alike are chosen by name, so that a new house rule is playable at once."""
        ways = [(offer.cards or offer.move.verb, offer.steps) for offer in offers]
        alike = Counter(ways)
        return [
            offer._replace(steps=(*offer.steps, self._by_name(offer.move))) if alike[way] > 1 else offer
            for offer, way in zip(offers, ways, strict=True)
        ]

    def _by_name(self, move: Move) -> Choice:
        return Choice(_WHICH, self.rules.write(move), self.wording.move_phrase(move))


def suit_choice(suit: int, left: Sequence[Card]) -> Choice:
    """The step of calling a suit. `left` is the hand that the play leaves."""
    name, held = SUIT_NAMES[suit], sum(suit_of(card) == suit and rank_of(card) != JOKER for card in left)
    caption = say("{suit} · {total} held", suit=name, total=held) if held else say("{suit:A}", suit=name)
    return Choice(_WHICH_SUIT, f"call {suit}", name, SUIT_SYMBOLS[suit], caption, appeal=held)


AnyOffers = Offers[Any, Any]
