"""Makao on a phone."""

from collections.abc import Sequence

from cardtable.games.makao.notation import CATCH, top_of
from cardtable.games.makao.rules import MakaoRules
from cardtable.games.makao.state import MakaoState
from cardtable.language import joined, say
from cardtable.model.card import ACE, SUIT_NAMES, SUIT_SYMBOLS, card_label, card_text, rank_of, suit_of
from cardtable.model.card import make_card as card_of
from cardtable.model.move import DRAW, NO_CHOICE, Move
from cardtable.model.pile import STOCK
from cardtable.phones.layouts.layout import Action, Choice, Json, Layout


class MakaoLayout(Layout[MakaoRules, MakaoState]):
    def offered(self, state: MakaoState, moves: Sequence[Move]) -> Sequence[Move]:
        """Where players catch each other the call is a switch; elsewhere a play waits for it."""
        if self.rules.catching:
            moves = [move for move in moves if not move.announced]
        else:
            moves = [move for move in moves if move.announced or not _leaves_one(state, move)]
        last = [move for move in moves if move.cards and self.rules.ends_game(state, move.cards)]
        once_each = {move.cards: move for move in reversed(last)}
        return [move for move in moves if once_each.get(move.cards, move) == move]

    def steps(self, state: MakaoState, move: Move) -> list[Choice]:
        if not move.cards or self.rules.ends_game(state, move.cards):
            return []
        steps = []
        if move.declared:
            question = say("The Joker counts as…")
            steps += [Choice(question, _suit(suit_of(move.declared)))]
            steps += [Choice(question, card_label(move.declared), card_text(move.declared))]
        if move.choice != NO_CHOICE and rank_of(top_of(move)) == ACE:
            steps.append(Choice(say("Call a suit"), _suit(move.choice)))
        elif move.choice != NO_CHOICE:
            rank = card_label(card_of(move.choice, 0))[:-1] if move.choice else say("Nothing")
            steps.append(Choice(say("Demand a rank"), rank))
        if move.announced:
            steps.append(Choice(say("This leaves you one card"), say("Macao!")))
        return steps

    def action(self, state: MakaoState, move: Move) -> Action:
        if move == CATCH:
            return Action(self.wording.move_phrase(move), "warning")
        # The icons are named for the moves: draw, wait and pass.
        return Action(
            self.wording.fallback_label(state), move.verb, STOCK if move.verb == DRAW else "", main=True
        )

    def ever_present(self, state: MakaoState, seat: int) -> list[Move]:
        on_one = any(len(hand) == 1 for other, hand in enumerate(state.hands) if other != seat)
        return [CATCH] if self.rules.catching and on_one else []

    def called(self, state: MakaoState, move: Move) -> Move | None:
        return move._replace(announced=True) if self.rules.catching and _leaves_one(state, move) else None

    def extras(self, state: MakaoState, seat: int) -> Json:
        return {"call": say("Makao!")} if self.rules.catching else {}


def _leaves_one(state: MakaoState, move: Move) -> bool:
    return bool(move.cards) and len(state.hands[state.to_act]) - len(move.cards) == 1


def _suit(suit: int) -> str:
    return joined([SUIT_SYMBOLS[suit], SUIT_NAMES[suit]])
