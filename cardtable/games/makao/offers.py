"""A play in Makao may need a Joker's declaration, a call and "Makao!". A missed call may be caught."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.games.makao.effects import Caught
from cardtable.games.makao.notation import CATCH, top_of
from cardtable.games.makao.plays import without
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.games.makao.turns import MISSED_CALL_PENALTY
from cardtable.games.offers import Offers, suit_choice
from cardtable.games.turn import Button, Call, Choice, Form, Question
from cardtable.games.wording import Wording
from cardtable.language import say, say_in
from cardtable.model.card import ACE, JOKER, Card, card_label, card_text, make_card, rank_of
from cardtable.model.events import Event
from cardtable.model.move import NO_CHOICE, Move

_CALL = Call(
    "makao",
    say("Makao!"),
    MISSED_CALL_PENALTY,
    tip=say("Press before you play down to one card (K)"),
    key="k",
)
_CATCH = Button(
    "stop makao", say("Stop makao!"), "warning", CATCH, tip=say("Catch a missed call (C)"), key="c"
)
_WHICH_CARD = Question(
    Form.PACK, say("Play the Joker as…"), say("The light cards fit. Underlined ones have a power.")
)
_WHICH_RANK = Question(Form.RANKS, say("Demand a rank"))


class MakaoOffers(Offers[MakaoRules, MakaoState]):
    interruptions = (CATCH,)

    def __init__(self, rules: MakaoRules, wording: Wording[MakaoRules, MakaoState]) -> None:
        super().__init__(rules, wording)
        self.call = _CALL._replace(switched=rules.catching)

    def offered(self, state: MakaoState) -> list[Move]:
        """A play that ends the game is asked no questions."""
        moves = super().offered(state)
        last = {m.cards: m for m in reversed(moves) if m.cards and self.rules.ends_game(state, m.cards)}
        return [move for move in moves if last.get(move.cards, move) == move]

    def attempt(self, state: MakaoState, cards: Sequence[Card]) -> Move:
        move, disguises = super().attempt(state, cards), self.rules.playable.disguises(state)
        return move._replace(declared=disguises[0]) if disguises and rank_of(cards[0]) == JOKER else move

    def steps(self, state: MakaoState, move: Move) -> list[Choice]:
        if not move.cards or self.rules.ends_game(state, move.cards):
            return []
        steps = []
        if card := move.declared:
            note = self.wording.card_note(card)
            steps.append(
                Choice(_WHICH_CARD, f"as {card_text(card)}", card_label(card), caption=note, card=card)
            )
        if move.choice != NO_CHOICE:
            choice = suit_choice if rank_of(top_of(move)) == ACE else _rank_choice
            steps.append(choice(move.choice, without(state.hands[state.to_act], move.cards)))
        return steps

    def buttons(self, state: MakaoState, seat: int, *, asked: bool) -> list[Button]:
        return super().buttons(state, seat, asked=asked) + (
            [_CATCH] if self.may_interrupt(state, seat) else []
        )

    def may_interrupt(self, state: MakaoState, seat: int | None = None) -> bool:
        on_one = (len(hand) == 1 for other, hand in enumerate(state.hands) if other != seat)
        return self.rules.catching and any(on_one)

    def credited(self, event: Event, seat: int) -> Event:
        return replace(event, catcher=seat) if isinstance(event, Caught) else event


def _rank_choice(rank: int, left: Sequence[Card]) -> Choice:
    if not rank:
        return Choice(_WHICH_RANK, f"call {rank}", say_in("demand", "None"))
    sign, held = card_label(make_card(rank, 0))[:-1], list(map(rank_of, left)).count(rank)
    caption = say("{total} held", total=held) if held else "–"
    return Choice(_WHICH_RANK, f"call {rank}", sign, sign, caption, appeal=held)
